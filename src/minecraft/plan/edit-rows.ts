import { readEach } from '../../text/read-all.js';
import { refusal } from '../../text/user-error.js';
import type { Game } from '../game.js';
import type { ListEdit, Named } from '../input/edits.js';
import { MAX_KINDS } from '../input/limits.js';
import { type MaterialList, targetsOf } from '../input/material-list.js';
import type { ItemCount } from '../recipe.js';
import { Tally } from '../tally.js';
import type { PickList, Picks } from './input.js';
import { type SavedPlan, woodOf } from './saved-plan.js';

type Rename = (item: string) => string;

/** What an edit works on. `missing` and `contents` are present only where the build has them and, for contents, uses them. */
interface Rows {
  readonly rows: readonly ItemCount[];
  readonly missing: readonly ItemCount[] | undefined;
  readonly contents: readonly ItemCount[] | undefined;
}

/** The Nether's trees and bamboo have their own words for the same things. */
const SAME_THINGS = [
  ['_log', '_stem', '_block'],
  ['_wood', '_hyphae'],
  ['_boat', '_raft'],
];
/** Named after a tree, but not made of its wood. */
const LIVING = /_(?:leaves|sapling|propagule)$|^bamboo$/;

/** The same item in another wood, if the game has it. Anything that is not of the first wood stays as it is. */
function inWood({ book }: Game, item: string, from: string, to: string): string | undefined {
  if (book.woodOf(item) !== from || LIVING.test(item)) return item;
  const plain = item.replace(from, to);
  const endings = SAME_THINGS.find((group) => group.some((ending) => plain.endsWith(ending))) ?? [];
  const others = endings.map((ending) => plain.replace(/_[a-z]+$/, ending));
  return [plain, ...others].find((id) => book.items.has(id));
}

const renamed = (counts: readonly ItemCount[], rename: Rename): ItemCount[] =>
  new Tally(counts.map(({ item, count }) => ({ item: rename(item), count }))).counts();

function withCount(counts: readonly ItemCount[], item: string, count: number): ItemCount[] {
  const at = counts.findIndex((row) => row.item === item);
  return counts.toSpliced(at < 0 ? counts.length : at, 1, ...(count > 0 ? [{ item, count }] : []));
}

const eachList = (lists: Rows, change: (counts: readonly ItemCount[]) => ItemCount[]): Rows => ({
  rows: change(lists.rows),
  missing: lists.missing && change(lists.missing),
  contents: lists.contents && change(lists.contents),
});

/** Picks are kept by the path of items down to a node, so they follow an item to its new name. */
function renamedPicks({ byNode, byItem }: Picks, renamePath: Rename, renameItem: Rename): Picks {
  const follow = (picks: PickList, renameKey: Rename): PickList =>
    picks.map(([key, pick]) => [
      renameKey(key),
      pick === 'gather' ? pick : { ...pick, items: pick.items.map(renameItem) },
    ]);
  return { byNode: follow(byNode, renamePath), byItem: follow(byItem, renameItem) };
}

/** A build while edits are applied to it, one after another. */
class Draft {
  lists: Rows;
  picks: Picks;
  preferences: SavedPlan['preferences'];

  constructor(
    private readonly game: Game,
    private readonly saved: SavedPlan,
  ) {
    const { list, useContents } = saved;
    this.lists = {
      rows: targetsOf(list.rows, woodOf(saved)),
      missing: list.missing && targetsOf(list.missing, woodOf(saved)),
      contents: useContents ? list.contents : undefined,
    };
    this.picks = saved.picks;
    this.preferences = saved.preferences;
  }

  private get counts(): Tally {
    return new Tally([...this.lists.rows, ...(this.lists.contents ?? [])]);
  }

  /** The row that a name means, if the build has it. A general word must fit only one. */
  private rowNamed({ text, anyOf }: Named): string | undefined {
    const { counts } = this;
    const [item, another] = anyOf.filter((id) => counts.get(id) > 0);
    if (item && another)
      throw refusal('edit.error.several', { text, first: this.nameOf(item), second: this.nameOf(another) });
    return item;
  }

  private requireRow(what: Named): string {
    const item = this.rowNamed(what);
    if (!item) throw refusal('edit.error.notInBuild', { text: what.text });
    return item;
  }

  private newItem({ anyOf }: Named): string {
    return targetsOf([{ item: anyOf[0] ?? '', count: 1, anyOf: [...anyOf] }], woodOf(this.saved))[0]?.item ?? '';
  }

  private nameOf(item: string): string {
    return this.game.names.nameOf(item);
  }

  /**
   * Changes the column that is in use. What is placed already stays placed, so Missing follows Total. Total stays as it is
   * under Missing, unless it would be the smaller. What the containers held of the item joins its row.
   */
  private changeCount(item: string, change: (count: number) => number): void {
    const { rows, missing, contents } = this.lists;
    const contained = new Tally(contents).get(item);
    const total = new Tally(rows).get(item) + contained;
    const left = new Tally(missing).get(item) + contained;
    const [newTotal, newLeft] =
      missing && this.saved.useMissing
        ? [Math.max(total, change(left)), change(left)]
        : [change(total), left + change(total) - total];
    this.lists = {
      rows: withCount(rows, item, newTotal),
      missing: missing && withCount(missing, item, newLeft),
      contents: contents && withCount(contents, item, 0),
    };
  }

  private swapWood(from: string, to: string): void {
    const { game, preferences } = this;
    const items = this.counts.counts().map(({ item }) => item);
    const lacking = items.find((item) => !inWood(game, item, from, to));
    if (lacking)
      throw refusal('edit.error.noSuchWood', { item: this.nameOf(lacking), planks: this.nameOf(`${to}_planks`) });
    const isUsed = items.some((item) => inWood(game, item, from, to) !== item) || woodOf(this.saved) === from;
    if (!isUsed) throw refusal('edit.error.notInBuild', { text: this.nameOf(`${from}_planks`) });

    const rename: Rename = (item) => inWood(game, item, from, to) ?? item;
    this.lists = eachList(this.lists, (counts) => renamed(counts, rename));
    this.picks = renamedPicks(this.picks, (path) => path.split('>').map(rename).join('>'), rename);
    const { usualWood, onlyWood } = preferences;
    this.preferences = {
      ...preferences,
      usualWood: usualWood === from ? to : usualWood,
      onlyWood: onlyWood === from ? to : onlyWood,
    };
  }

  private swap(from: string, to: string): void {
    const isNew = this.counts.get(to) === 0;
    this.lists = eachList(this.lists, (counts) => renamed(counts, (item) => (item === from ? to : item)));
    const underNewRoot: Rename = (path) =>
      `${path}>`.startsWith(`>${from}>`) ? `>${to}${path.slice(from.length + 1)}` : path;
    if (isNew) this.picks = renamedPicks(this.picks, underNewRoot, (item) => item);
  }

  apply(edit: ListEdit): void {
    if (edit.kind === 'wood') {
      if (edit.asItems && this.rowNamed(edit.asItems.from)) this.apply({ kind: 'swap', ...edit.asItems });
      else this.swapWood(edit.from, edit.to);
    } else if (edit.kind === 'swap') this.swap(this.requireRow(edit.from), this.newItem(edit.to));
    else if (edit.kind === 'new') {
      if (this.rowNamed(edit.what)) throw refusal('edit.error.noAmount', { text: edit.what.text });
      this.changeCount(this.newItem(edit.what), () => 1);
    } else {
      const item = edit.count > 0 ? (this.rowNamed(edit.what) ?? this.newItem(edit.what)) : this.requireRow(edit.what);
      this.changeCount(item, (count) => (edit.kind === 'add' ? count : 0) + edit.count);
    }
  }
}

/** A build with its rows edited, and its picks and stock kept. All of the edits apply, or the refusal names those that don't. */
export function editRows(
  game: Game,
  saved: SavedPlan,
  edits: readonly ListEdit[],
): Pick<SavedPlan, 'list' | 'picks' | 'preferences'> {
  const draft = new Draft(game, saved);
  readEach(edits, (edit) => draft.apply(edit));
  const { rows, missing, contents = saved.list.contents } = draft.lists;
  if (rows.length === 0) throw refusal('edit.error.empty');
  if (rows.length > MAX_KINDS) throw refusal('edit.error.tooManyKinds', { max: MAX_KINDS });
  const list = {
    ...saved.list,
    rows: [...rows],
    missing: missing && [...missing],
    contents: contents?.length ? [...contents] : undefined,
    // General words have become the items that they stood for.
    notes: saved.list.notes.filter(({ kind }) => kind !== 'general'),
  };
  return { list, picks: draft.picks, preferences: draft.preferences };
}

/** The list with its first skipped rows replaced by what was typed in their place. */
export const withRetyped = (list: MaterialList, count: number, retyped: MaterialList): MaterialList => ({
  ...list,
  rows: [...list.rows, ...retyped.rows],
  missing: list.missing && [...list.missing, ...retyped.rows],
  skipped: [...retyped.skipped, ...list.skipped.slice(count)],
  notes: [...list.notes, ...retyped.notes],
});
