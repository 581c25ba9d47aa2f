import { inGroups, sortBy } from '../../lib/collections.js';
import { isBedrock } from '../../minecraft/books/versions.js';
import { noteMessage, notesTimes, skipMessage } from '../../minecraft/input/list-messages.js';
import type { MaterialList } from '../../minecraft/input/material-list.js';
import { isTrimMaterial, isTrimTemplate } from '../../minecraft/names/trims.js';
import { woodOf } from '../../minecraft/plan/saved-plan.js';
import type { ItemCount } from '../../minecraft/recipe.js';
import type { Translator } from '../../text/translator.js';
import { amountLines, itemName, type Wording } from '../items.js';
import { sayQuoted } from '../notice.js';
import { quote } from '../text.js';
import type { ShownPlan } from './shown-plan.js';

function duration(t: Translator, total: number): string {
  const [hours, minutes, seconds] = [Math.floor(total / 3600), Math.floor(total / 60) % 60, total % 60];
  return [
    hours && t('plan.hours', { hours }),
    minutes && t('plan.minutes', { minutes }),
    !hours && seconds && t('plan.seconds', { seconds }),
  ]
    .filter(Boolean)
    .join(' ');
}

/** The fuel and the anvil's levels, which are never part of the shopping list. */
export const runningCosts = (plan: ShownPlan): string[] => [
  ...amountLines(plan, plan.solved.cooking.fuel).map((fuel) => plan.t('plan.fuel', { fuel })),
  ...(plan.solved.levels > 0 ? [plan.t('enchant.levels', { levels: plan.solved.levels })] : []),
];

/** How long the furnaces take, and the experience that they give. */
export function cookingNote({ t, game, solved }: ShownPlan): string | undefined {
  const { seconds, experience, furnaces } = solved.cooking;
  if (seconds === 0) return undefined;
  const xp = experience < 10 ? Math.round(experience * 10) / 10 : Math.round(experience);
  const facts = [
    t('plan.cooking', { time: duration(t, seconds) }),
    furnaces > 1 && t('plan.furnaces', { furnaces }),
    // Bedrock's experience is not in our data.
    xp > 0 && !isBedrock(game.book.version) && t('plan.experience', { xp }),
  ];
  return `🔥 ${facts.filter(Boolean).join(' ')}`;
}

/** A typed "64 bricks" is the block's exact name, but may have been meant as the plural of Brick. */
export function brickNotes(wording: Wording, typed: readonly ItemCount[]): string[] {
  const { t, game } = wording;
  const blocks = typed
    .map(({ item }) => item)
    .filter((item) => item.endsWith('bricks') && game.book.items.has(item.slice(0, -1)));
  return [...new Set(blocks)].map((block) =>
    t('plan.blockNotItem', { block: itemName(wording, block), item: itemName(wording, block.slice(0, -1)) }),
  );
}

/** What else a trim takes, for a list that names a template and nothing to colour it with. */
function trimNote(t: Translator, rows: readonly ItemCount[]): string | false {
  const items = rows.map(({ item }) => item);
  return items.some(isTrimTemplate) && !items.some(isTrimMaterial) && t('plan.trim');
}

/** These say that the amounts may not be those of the whole build, so they lead. */
const WEIGHTY_NOTES = [
  'region',
  'layers',
  'wrongSum',
  'overlap',
  'structures',
  'unreadColumns',
  'guessedColumns',
  'hiddenRows',
  'ticks',
  'neededColumn',
];

/** How the input was read, where that was not the only way to read it. */
export function readingNotes(plan: Omit<ShownPlan, 'solved'>): string[] {
  const { t, game, saved } = plan;
  const { list, have, useMissing, useContents } = saved;
  const all = sortBy([...notesTimes(list.notes, saved.times), ...have.notes], ({ kind }) => [
    !WEIGHTY_NOTES.includes(kind),
    kind === 'remarks',
  ]);
  const notes = all.flatMap((note) => {
    if (note.kind === 'totalColumn' && useMissing) return [];
    const parts =
      note.kind === 'unobtainable' ? inGroups(note.blocks, 4).map((blocks) => ({ ...note, blocks })) : [note];
    return parts.map((part) => quote(t.say(noteMessage(part, game.names, woodOf(saved))), 400));
  });
  const contents = list.contents && t(useContents ? 'plan.contents.on' : 'plan.contents.off');
  const typed = [...(saved.fileName ? [] : list.rows), ...have.rows];
  return [
    useMissing && t('plan.usingMissing'),
    ...notes,
    contents,
    ...brickNotes(plan, typed),
    trimNote(t, saved.fileName ? [] : list.rows),
  ]
    .filter(Boolean)
    .map((note) => `ℹ️ ${note}`);
}

function skippedOf(plan: ShownPlan, { skipped }: MaterialList, key: 'plan.skipped' | 'plan.skippedStock'): string[] {
  return skipped.map((row) => plan.t(key, { why: sayQuoted(plan.t, skipMessage(row, plan.game.names)) }));
}

/** A line for each row of the list or of the stock that was not understood. */
export const skippedNotes = (plan: ShownPlan): string[] => [
  ...skippedOf(plan, plan.saved.list, 'plan.skipped'),
  ...skippedOf(plan, plan.saved.have, 'plan.skippedStock'),
];

export const hasNotes = (plan: ShownPlan): boolean => skippedNotes(plan).length + readingNotes(plan).length > 0;
