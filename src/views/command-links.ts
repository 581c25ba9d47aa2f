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

/** Makes each command that the card names clickable. A footer holds no links, so its hints move up, in small print. */
export function withCommandLinks(card: Card, ids: CommandIds): Card {
  const link = (line: Line): Line => withLinks(line, ids);
  const sections = card.sections.map((section) => ({ ...section, lines: section.lines.map(link) }));
  const hints = card.footer?.filter((line) => link(line) !== line) ?? [];
  if (hints.length === 0) return { ...card, sections };
  // Only a field can stand below other fields, and it must have a heading.
  const heading = sections.some((section) => section.heading) ? '\u200b' : '';
  sections.push({ heading, lines: hints.map((hint) => `-# ${link(hint)}`) });
  return { ...card, sections, footer: card.footer?.filter((line) => !hints.includes(line)) ?? [] };
}
