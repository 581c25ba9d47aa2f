import { type Message, message } from '../../text/message.js';
import type { ItemNames } from '../item-names.js';
import { itemIn, type ListNote, type SkippedRow } from './material-list.js';

type Names = Pick<ItemNames, 'nameOf' | 'meaningOf'>;

/** Quotes a row that was skipped, and says why. */
export function skipMessage({ text: row, cause, near, parts = 0, name = '' }: SkippedRow, names: Names): Message {
  if (cause === 'enchantment') {
    const fault = names.meaningOf(name)?.fault;
    return fault ? { ...fault, row } : message('skip.unknown', { row });
  }
  if (near && (!cause || cause === 'name')) return message('skip.near', { row, near: names.nameOf(near) });
  if (cause === 'total') return message('skip.total', { row, parts });
  return message(`skip.${cause ?? 'unknown'}`, { row });
}

/** Of the notes that count something, those that count it in one copy of the build. */
const PER_COPY: readonly ListNote['kind'][] = ['entities', 'containers', 'water', 'lava', 'decorated'];

/** A list's notes, for so many copies of it. */
export const notesTimes = (notes: readonly ListNote[], times: number): ListNote[] =>
  notes.map((note) => {
    if ('blocks' in note)
      return { ...note, blocks: note.blocks.map(({ item, count }) => ({ item, count: count * times })) };
    return 'count' in note && PER_COPY.includes(note.kind) ? { ...note, count: note.count * times } : note;
  });

/** What the reply must say about how a list was read, in a plan of this wood. */
export function noteMessage(note: ListNote, names: Names, wood = 'oak'): Message {
  if (note.kind === 'general') {
    const items = [...new Set(note.words.map((word) => names.nameOf(itemIn(word, wood))))].join(', ');
    const [only, another] = note.words;
    return only && !another
      ? message('note.generalWord', { word: only.word, item: items })
      : message('note.generalWords', { items });
  }
  if (note.kind === 'unobtainable') {
    const blocks = note.blocks.map(({ item, count }) => `${names.nameOf(item).replaceAll('_', ' ')} ×${count}`);
    return message('note.unobtainable', { blocks: blocks.join(', ') });
  }
  if (note.kind === 'layers' && note.from === note.to) return message('note.layer', note);
  // The fields of any other note are the values of its message.
  const values = Object.entries(note).map(([name, value]) => [name, Array.isArray(value) ? value.join(', ') : value]);
  return { key: `note.${note.kind}`, values: Object.fromEntries(values) };
}
