import { z } from 'zod';
import { sortBy } from '../../lib/collections.js';
import type { Pieces } from '../../minecraft/enchant/candidates.js';
import { type Enchantment, enchantmentsIn, fits, listed } from '../../minecraft/enchant/enchantments.js';
import { enchantmentName, enchantmentsText } from '../../minecraft/enchant/names.js';
import type { Order } from '../../minecraft/enchant/order.js';
import { BOOK, idOf, isEnchanted, type Piece } from '../../minecraft/enchant/piece.js';
import { goals, type Job, type Made } from '../../minecraft/enchant/search.js';
import type { Spot } from '../../minecraft/storage/pieces.js';
import { button, type Card, type ControlRow, type File, type Line, type MenuOption, menu } from '../card.js';
import { customId } from '../custom-id.js';
import { itemName, type Wording } from '../items.js';
import { quote } from '../text.js';
import { bookLines, booksToGet } from './books.js';

const draft = z.tuple([z.string()]);
export const enchantChangeId = customId('enchant.change', draft);
export const enchantGoalId = customId('enchant.goal', draft);
export const enchantPlanId = customId('enchant.plan', draft);
export const enchantWhereId = customId('enchant.where', draft);

export interface ShownOrder {
  readonly job: Job;
  readonly order: Order;
  /** The gear and books that were typed. */
  readonly typed: readonly Pieces[];
  /** What was typed beside them, and not understood. */
  readonly remarks: readonly string[];
  /** Where the stored pieces lie. Only a private reply has them. */
  readonly spots: readonly Spot[];
  /** Whether there are such places that this reply may not show. */
  readonly hidesSpots: boolean;
  readonly withFile: boolean;
  /** Without one there are no controls. */
  readonly draftId: string | undefined;
}

const joinsGear = ({ steps }: Order): boolean => steps.some(({ right }) => right.item !== BOOK);

/** A book goes by its enchantments, and what a step has made by that step. Gear is told apart only if there are two. */
function slotText(wording: Wording, order: Order, piece: Made): string {
  const { t } = wording;
  const isBook = piece.item === BOOK;
  if (!isBook && !joinsGear(order)) return itemName(wording, piece.item);
  if (piece.step)
    return `${isBook ? t('enchant.book') : itemName(wording, piece.item)} #${order.steps.indexOf(piece.step) + 1}`;
  if (!isBook || piece.uses > 0) return itemName(wording, idOf(piece));
  const names = enchantmentsText(t.language, piece.enchantments);
  return Object.keys(piece.enchantments).length > 1 ? `(${names})` : names;
}

const stepLines = (wording: Wording, order: Order): string[] =>
  order.steps.map(({ left, right, levels }, at) => {
    const slots = [left, right].map((piece) => slotText(wording, order, piece));
    return `${at + 1}. ${slots.join(' + ')} · **${levels}**`;
  });

const MOST_UNUSED = 3;

/** The enchantments of gear that is used up, where the result cannot hold them. */
function lostLine({ t }: Wording, { pieces, result }: Order): Line {
  const held = pieces.filter(({ item }) => item !== BOOK).flatMap(({ enchantments }) => Object.entries(enchantments));
  const lost = held.filter(([id]) => !(id in result.enchantments));
  return lost.length > 0 && t('enchant.lost', { enchantments: enchantmentsText(t.language, Object.fromEntries(lost)) });
}

/** What was typed and is not taken at all, and gear that is taken for unworn only because no anvil uses were typed. */
function typedLines(wording: Wording, { typed, remarks, order }: ShownOrder): Line[] {
  const { t } = wording;
  const taken = new Set(order.pieces.filter(({ isNew }) => !isNew).map(idOf));
  const unused = typed.map(idOf).filter((id) => isEnchanted(id) && !taken.has(id));
  const names = unused.slice(0, MOST_UNUSED).map((id) => itemName(wording, id));
  const mayBeWorn = (piece: Piece): boolean =>
    piece.item !== BOOK && piece.uses === 0 && isEnchanted(idOf(piece)) && taken.has(idOf(piece));
  return [
    remarks.length > 0 && `ℹ️ ${t('note.remarks', { remarks: quote(remarks.join(', ')) })}`,
    order.steps.length > 0 && typed.some(mayBeWorn) && t('enchant.unworn'),
    unused.length > 0 &&
      t('plan.unusedStock', { items: `${names.join(', ')}${unused.length > names.length ? ', …' : ''}` }),
  ];
}

function spotLine(wording: Wording, { id, count, place, at }: Spot): string {
  const where = [quote(place), at && `\`${at.join(' ')}\``].filter(Boolean).join(' ');
  return `${count} × ${itemName(wording, id)} · ${where}`;
}

/** Swaps, then drops, then the rest. A book takes more than a menu holds, so those for the same gear come first. */
function changeOptions({ t, game }: Wording, { job: { item, wanted }, typed }: ShownOrder): MenuOption[] {
  const nameOf = (id: string): string => enchantmentName(t.language, id);
  const rivalsOf = ({ excludes }: Enchantment): string[] => excludes.filter((other) => other in wanted);
  const held = listed(wanted).map(([one]) => one);
  const isLast = ({ id }: Enchantment): boolean => held.length === 1 && id in wanted;
  const isApart = ({ on }: Enchantment): boolean => !held.every((one) => one.on.some((gear) => on.includes(gear)));
  const reachOf = ({ usual, on }: Enchantment): number => (usual ? on.length : 0);
  const gear = typed.filter((piece) => piece.item === item && item !== BOOK).map(({ enchantments }) => enchantments);
  // The anvil takes no enchantment off.
  const isSettled = ({ id, maxLevel, excludes }: Enchantment): boolean =>
    gear.length > 0 && gear.every((has) => has[id] === maxLevel || excludes.some((other) => other in has));
  const offered = enchantmentsIn(game.names.source).filter((one) => fits(one, item) && !isLast(one) && !isSettled(one));
  return sortBy(offered, (one) => [!rivalsOf(one)[0], !(one.id in wanted), isApart(one), -reachOf(one)]).map((one) => {
    const [name, others] = [nameOf(one.id), rivalsOf(one).map(nameOf).join(', ')];
    const label = others
      ? t('enchant.swap', { name, others })
      : t(one.id in wanted ? 'enchant.drop' : 'enchant.add', { name });
    return { value: one.id, label };
  });
}

function controlsOf(wording: Wording, shown: ShownOrder, draftId: string): ControlRow[] {
  const { t } = wording;
  const { job, order, hidesSpots } = shown;
  const goalOptions = goals.map((goal) => ({
    value: goal,
    label: t(`enchant.goal.${goal}`),
    selected: goal === job.goal,
  }));
  const needsGear = order.pieces.some(({ item, isNew }) => isNew && item !== BOOK);
  return [
    menu(enchantChangeId.make(draftId), t('enchant.change'), changeOptions(wording, shown)),
    order.steps.length > 1 && menu(enchantGoalId.make(draftId), t('enchant.goal.levels'), goalOptions),
    [
      needsGear && button(enchantPlanId.make(draftId), t('enchant.plan')),
      hidesSpots && button(enchantWhereId.make(draftId), t('enchant.where')),
    ],
  ];
}

function exportFile(order: Order): File {
  const slot = ({ item, enchantments, uses }: Piece): Piece => ({ item, enchantments, uses });
  const exported = {
    format: 1,
    levels: order.levels,
    books: booksToGet(order).map((book) => ({ ...book, enchantment: book.enchantment.id })),
    steps: order.steps.map(({ left, right, levels }) => ({ left: slot(left), right: slot(right), levels })),
  };
  return { name: 'enchant.json', data: Buffer.from(JSON.stringify(exported, null, 2)) };
}

export function orderView(wording: Wording, shown: ShownOrder): Card {
  const { t, game } = wording;
  const { job, order, spots, draftId } = shown;
  const { result, levels, experience, pieces, steps } = order;
  // With new books alone, the steps name all that the result has.
  const usesHand = pieces.some(({ isNew }) => !isNew);
  const summary = [
    usesHand && t('enchant.result', { enchantments: enchantmentsText(t.language, result.enchantments) }),
    usesHand && steps.length === 0 && t('enchant.done'),
    lostLine(wording, order),
    ...typedLines(wording, shown),
    !order.isProven && t('enchant.notProven'),
  ];
  return {
    colour: 'minecraft',
    title: t('enchant.title', { item: itemName(wording, job.item), levels }),
    sections: [
      { lines: summary },
      { heading: t('enchant.steps'), lines: stepLines(wording, order) },
      { heading: t('enchant.toGet'), lines: bookLines(t, order) },
      { heading: t('enchant.where'), lines: spots.map((spot) => spotLine(wording, spot)) },
    ],
    footer: [
      joinsGear(order) && t('enchant.repair'),
      t('enchant.totals', { points: experience, uses: result.uses, version: quote(game.book.version) }),
    ],
    controls: draftId ? controlsOf(wording, shown, draftId) : [],
    files: shown.withFile ? [exportFile(order)] : [],
  };
}
