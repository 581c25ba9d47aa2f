import { rulesExtended, SimpleMarkdown } from 'discord-markdown-parser';
import { z } from 'zod';
import { MEMBERS } from './members.js';

/** The page builds these as nodes, with tags from this file only, so no text is ever read as HTML. */
export type Markup =
  | string
  | { emoji: { id: string; name: string } }
  | { user: { id: string; name: string } }
  | { command: string }
  | { time: { seconds: number; style: string } }
  | { tag: string; className?: string; href?: string; children: Markup[] };

type Rule = (typeof rulesExtended)[string];

/** The library has no lists, and misses a heading or subtext after some blocks, so whole-line rules are ours. */
function lineRule(pattern: RegExp): Rule {
  return {
    order: 0,
    match: (source, { prevCapture, inLine }) =>
      !inLine && (prevCapture?.[0] ?? '\n').endsWith('\n') ? pattern.exec(source) : null,
    parse: ([, marker = '', rest = ''], parse, state) => ({ marker, content: parse(rest, { ...state, inLine: true }) }),
  };
}

const parseBlocks = SimpleMarkdown.parserFor({
  ...rulesExtended,
  // A code block ends its own line, so the break after it is not drawn.
  fenceEnd: {
    order: 0,
    match: (source, { prevCapture }) => (prevCapture?.[0]?.endsWith('```') ? /^\n/.exec(source) : null),
    parse: () => ({}),
  },
  heading: lineRule(/^(#{1,3}) +([^\n]+)\n?/),
  subtext: lineRule(/^(-#) +([^\n]+)\n?/),
  listItem: lineRule(/^( *(?:[-*]|\d+\.)) +([^\n]+)\n?/),
});

const parsedNode = z.object({
  type: z.string(),
  content: z.unknown().optional(),
  marker: z.string().default(''),
  target: z.string().default(''),
  id: z.string().default(''),
  name: z.string().default(''),
  fullName: z.string().default(''),
  format: z.string().default(''),
  timestamp: z.coerce.number().default(0),
});

const TAGS = new Map([
  ['strong', 'strong'],
  ['em', 'em'],
  ['underline', 'u'],
  ['strikethrough', 's'],
  ['inlineCode', 'code'],
  ['codeBlock', 'pre'],
  ['blockQuote', 'blockquote'],
  ['subtext', 'small'],
]);

const span = (className: string, ...children: Markup[]): Markup => ({ tag: 'span', className, children });

function toMarkup(parsed: unknown): Markup[] {
  if (typeof parsed === 'string') return [parsed];
  if (Array.isArray(parsed)) return parsed.flatMap(toMarkup);
  const { type, content = [], marker, target, id, name, fullName, timestamp, format } = parsedNode.parse(parsed);
  const children = toMarkup(content);
  const tag = type === 'heading' ? `h${marker.length}` : TAGS.get(type);
  if (tag) return [{ tag, children }];
  switch (type) {
    case 'br':
    case 'newline':
      return ['\n'];
    case 'listItem': {
      const bullet = span('marker', /\d/.test(marker) ? marker.trim() : '•');
      return [span(marker.startsWith(' ') ? 'item nested' : 'item', bullet, span('', ...children))];
    }
    case 'link':
    case 'url':
    case 'autolink':
      return /^https?:\/\//.test(target) ? [{ tag: 'a', href: target, children }] : ['[', ...children, `](${target})`];
    case 'spoiler':
      return [span('spoiler', ...children)];
    case 'user':
      return [{ user: { id, name: MEMBERS.find((member) => member.id === id)?.username ?? 'unknown-user' } }];
    case 'slashCommand':
      return [{ command: `/${fullName}` }];
    case 'everyone':
    case 'here':
      return [span('mention', `@${type}`)];
    case 'role':
    case 'channel':
    case 'guildNavigation':
      return [span('mention', type === 'role' ? '@unknown-role' : '#unknown')];
    case 'timestamp':
      return [{ time: { seconds: timestamp, style: format } }];
    case 'emoji':
      return [{ emoji: { id, name } }];
    default:
      return name ? [name] : children;
  }
}

/** Message content, an embed's description or a field's value. */
export function blockMarkup(text: string): Markup[] {
  return toMarkup(parseBlocks(text, { inline: true }));
}

/** A title or a field's name, where Discord draws no headings, lists or subtext. */
export function lineMarkup(text: string): Markup[] {
  return toMarkup(parseBlocks(text, { inline: true, inLine: true }));
}
