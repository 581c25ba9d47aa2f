import { getOrCompute } from '../../../lib/collections.js';
import type { RecipeBook } from '../../book.js';
import { isEnchanted } from '../../enchant/piece.js';
import { rowKey } from '../../input/material-list.js';
import type { ItemCount } from '../../recipe.js';
import { Tally } from '../../tally.js';
import type { StoredConversion } from '../decisions.js';
import type { StockRow } from '../input.js';
import { choiceKey, pickOf, type RecipeChoice, restoredChoice } from '../recipe-choice.js';
import type { Step } from '../steps.js';

/** Something that is made from the stock alone. Without a recipe, it takes a row like "logs" as one of its items. */
interface Conversion {
  readonly key: string;
  readonly item: string;
  readonly choice: RecipeChoice | undefined;
  readonly inputs: readonly ItemCount[];
  times: number;
}

interface Holders {
  /** Puts so many of an item back into the chests, from its own nodes or from those of other items. */
  reclaim(item: string, count: number, from: 'own' | 'others'): void;
}

const yieldOf = ({ choice }: Conversion): number => choice?.recipe.count ?? 1;
const inputsOf = ({ inputs }: Conversion): string[] => inputs.map(({ item }) => item);

/** The stock that no node has been given, and what the plan makes from it. All of that can be taken back. */
export class Chests {
  /** By `rowKey`, so that "logs" stay apart from oak logs. */
  readonly contents = new Tally();
  /** The rows like "logs", by their key. */
  readonly generalRows = new Map<string, StockRow>();
  /** All of the stock as it lies there, whatever the plan does with it. */
  readonly given = new Tally();
  /** By the item that they make, in the order of their keys. */
  readonly #conversions = new Map<string, Conversion[]>();
  readonly #listed: (item: string) => number;

  /** `listed` says how much of an item the list and the fuel ask for. That much is never spare. */
  constructor(listed: (item: string) => number) {
    this.#listed = listed;
  }

  add(row: StockRow): void {
    const key = rowKey(row);
    if (row.anyOf) this.generalRows.set(key, row);
    this.given.add(key, row.count);
    this.contents.add(key, row.count);
  }

  remove(row: StockRow, nodes: Holders): void {
    this.given.take(rowKey(row), this.#collect(rowKey(row), row.count, nodes));
  }

  /** The rules in reverse: what is spare, what serves in another form, what strikes off a node, and what is on its line. */
  #collect(item: string, count: number, nodes: Holders): number {
    const lacking = (): number => count - this.spare(item);
    this.recall(item, lacking, nodes);
    nodes.reclaim(item, lacking(), 'own');
    return this.contents.take(item, count);
  }

  /** Gets an item back from where it serves in another form, for as long as any is `lacking`. */
  recall(item: string, lacking: () => number, nodes: Holders): void {
    nodes.reclaim(item, lacking(), 'others');
    for (const conversion of lacking() > 0 ? this.#inOrder().reverse() : []) {
      const used = conversion.inputs.find((input) => input.item === item);
      if (!used || lacking() <= 0) continue;
      const wanted = Math.min(conversion.times, Math.ceil(lacking() / used.count));
      conversion.times -= wanted;
      this.#collect(conversion.item, wanted * yieldOf(conversion), nodes);
      for (const input of conversion.inputs) this.contents.add(input.item, input.count * wanted);
    }
  }

  spare(item: string): number {
    const held = this.contents.get(item);
    return held && Math.max(0, held - this.#listed(item));
  }

  allSpare(): ItemCount[] {
    return this.contents.counts().map(({ item }) => ({ item, count: this.spare(item) }));
  }

  takeSpare(item: string, wanted: number): number {
    return this.contents.take(item, Math.min(wanted, this.spare(item)));
  }

  /** What was only made for the plan is unmade, so a try that is given up leaves nothing behind on another line. */
  putBack(item: string, count: number): void {
    this.contents.add(item, count);
    this.unmake(item, count);
  }

  /** Takes back the making of all that is spare, and says whether there was any. */
  unmakeSpare(): boolean {
    return [...this.#conversions.keys()].filter((item) => this.unmake(item)).length > 0;
  }

  /** Takes back the making of `count` of an item, or of all that is spare if that is more. Says whether there was any. */
  unmake(item: string, count = 0): boolean {
    const conversions = this.#conversions.get(item);
    if (!conversions) return false;
    const staying = Math.max(0, this.contents.get(item) - Math.max(count, this.spare(item)));
    let isUnmade = false;
    for (const conversion of conversions) {
      const times = Math.min(conversion.times, Math.floor((this.contents.get(item) - staying) / yieldOf(conversion)));
      if (times === 0) continue;
      isUnmade = true;
      conversion.times -= times;
      this.contents.take(item, yieldOf(conversion) * times);
      for (const input of conversion.inputs) this.putBack(input.item, input.count * times);
    }
    return isUnmade;
  }

  /** Makes an item, by a recipe or from a general row, as often as is wanted and the contents allow. Says how often. */
  convert(item: string, by: RecipeChoice | string, wanted: number): number {
    const [choice, inputs] = typeof by === 'string' ? [undefined, [{ item: by, count: 1 }]] : [by, by.inputs];
    // Better gear may be a line of the list itself.
    const usable = (input: string): number => (choice ? this.contents.get(input) : this.spare(input));
    const times = Math.min(wanted, ...inputs.map((input) => Math.floor(usable(input.item) / input.count)));
    if (times <= 0) return 0;
    const key = choice ? choiceKey(choice) : `${by}`;
    const ofItem = getOrCompute<string, Conversion[]>(this.#conversions, item, () => []);
    const conversion = ofItem.find((one) => one.key === key) ?? { key, item, choice, inputs, times: 0 };
    if (!ofItem.includes(conversion)) {
      ofItem.push(conversion);
      ofItem.sort((a, b) => (a.key < b.key ? -1 : 1));
    }
    conversion.times += times;
    for (const input of inputs) this.contents.take(input.item, input.count * times);
    this.contents.add(item, yieldOf(conversion) * times);
    return times;
  }

  isMadeFrom(item: string, source: string): boolean {
    const sources = new Set([item]);
    for (const one of sources) for (const input of this.#making(one).flatMap(inputsOf)) sources.add(input);
    return sources.has(source);
  }

  #making(item: string): Conversion[] {
    return (this.#conversions.get(item) ?? []).filter(({ times }) => times > 0);
  }

  /** Each after those that make what it uses, and else by name, so that a stock goes on alike once it is stored and reopened. */
  #inOrder(): Conversion[] {
    const seen = new Set<string>();
    const visit = (item: string): Conversion[] => {
      if (seen.has(item)) return [];
      seen.add(item);
      const done = this.#making(item);
      return [...done.flatMap(inputsOf).flatMap(visit), ...done];
    };
    return [...this.#conversions.keys()].sort().flatMap(visit);
  }

  stored(): StoredConversion[] {
    return this.#inOrder().map(({ item, choice, inputs, times }) =>
      choice ? { item, times, pick: pickOf(choice) } : { item, times, row: inputs[0]?.item ?? '' },
    );
  }

  restore(book: RecipeBook, conversions: readonly StoredConversion[]): void {
    for (const { item, times, ...from } of conversions) {
      const by = 'row' in from ? from.row : from.pick !== 'gather' && restoredChoice(book, item, from.pick);
      if (by) this.convert(item, by, times);
    }
  }

  steps(): Step[] {
    return this.#inOrder().flatMap(({ choice, inputs, times }) =>
      choice
        ? {
            recipe: choice.recipe,
            crafts: times,
            inputs: inputs.map(({ item, count }) => ({ item, count: count * times })),
          }
        : [],
    );
  }

  /** What a plan takes out, as it lay there, given what stays. What is left of an unpacked block stays too. */
  account(left: Tally): { taken: ItemCount[]; left: ItemCount[] } {
    // "Logs" go by the wood that they served as. Better gear keeps the name by which it is found in the chests.
    const isUnnamed = (key: string): boolean => this.generalRows.has(key) && !isEnchanted(key);
    const given = new Tally(this.given.counts().filter(({ item }) => !isUnnamed(item)));
    const made = new Tally();
    for (const conversion of this.#inOrder()) {
      (inputsOf(conversion).some(isUnnamed) ? given : made).add(
        conversion.item,
        conversion.times * yieldOf(conversion),
      );
    }
    const taken = given
      .counts()
      .map(({ item, count }) => ({ item, count: Math.min(count, count + made.get(item) - left.get(item)) }))
      .filter(({ count }) => count > 0)
      .sort((a, b) => b.count - a.count || (a.item < b.item ? -1 : 1));
    const named = left.counts().map(({ item, count }) => ({ item: this.generalRows.get(item)?.item ?? item, count }));
    return { taken, left: new Tally(named).counts() };
  }
}
