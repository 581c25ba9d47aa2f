import type { Card, Line } from './card.js';

/** The ids that Discord gave the commands, by the full name of each that can be run, such as `project claim`. */
export type CommandIds = ReadonlyMap<string, string>;

/** A user's `quote`d text, a code block, a code span, or a slash with a word or two that may name a command. */
const PARTS = /\ufdd0[^\ufdd2]*\ufdd2|```[^`]*```|`([^`]*)`|(?<![^\s(*])\/[a-z-]+(?: [a-z-]+)?(?![\w/])/g;

function withLinks(line: Line, ids: CommandIds): Line {
  if (typeof line !== 'string' || !line.includes('/')) return line;
  return line.replace(PARTS, (part, code: string | undefined) => {
    const text = code ?? part;
    if (!text.startsWith('/')) return part;
    const words = text.slice(1).split(' ');
    const name = [words.slice(0, 2).join(' '), words[0] ?? ''].find((candidate) => ids.has(candidate));
    if (!name) return part;
    const rest = text.slice(name.length + 1);
    return `</${name}:${ids.get(name)}>${code && rest ? ` \`${rest.trimStart()}\`` : rest}`;
  });
}

/** Makes each command that the card's lines name clickable. Discord has no such links in a title or a footer. */
export const withCommandLinks = (card: Card, ids: CommandIds): Card => ({
  ...card,
  sections: card.sections.map((section) => ({ ...section, lines: section.lines.map((line) => withLinks(line, ids)) })),
});
