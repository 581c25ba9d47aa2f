import type { RecipeBook } from '../book.js';
import type { ListRow } from '../input/material-list.js';
import { blankPlan, type SavedPlan } from '../plan/saved-plan.js';
import { stockOf } from '../plan/solve.js';
import type { Stock } from '../plan/stock/index.js';
import { totalOf } from '../tally.js';
import { addToClaim, type Claim, fitClaims } from './claims.js';
import { type Changed, changesBuild, type Entry, type Placed } from './events.js';
import { Holdings, without } from './holdings.js';
import { Remaining } from './remaining.js';
import { placedOnList, type Snapshot, withoutStock } from './snapshot.js';
import { asThemselves, merged, type Taking, unmarked } from './takings.js';
import { madeFrom, Unlogged } from './unlogged.js';

/** A build that a server works on together, as its events have left it. */
export class Project {
  readonly book: RecipeBook;
  readonly state: Omit<Snapshot, 'held' | 'unlogged' | 'unstocked'> & { takings: Taking[] };
  held: Holdings;
  #unlogged: Unlogged;
  #placed: ListRow[];
  #remaining: Remaining | undefined;

  constructor(book: RecipeBook, { held, unlogged, takings, unstocked = [], ...state }: Snapshot) {
    this.book = book;
    this.state = { takings: takings ?? without(state.placed.rows, unstocked).map(asThemselves), ...state };
    this.held = new Holdings(held);
    this.#unlogged = new Unlogged(unlogged);
    this.#placed = placedOnList(state);
  }

  /** Drawn up on first use, which for a large build takes longer than anything else. */
  get remaining(): Remaining {
    this.#remaining ??= new Remaining(stockOf(this.book, this.#withStock(this.state.plan)));
    return this.#remaining;
  }

  snapshot(): Snapshot {
    const plan = { ...this.state.plan, decisions: this.remaining.stock.decisions() };
    return { ...this.state, plan, held: this.held.rows(), unlogged: this.#unlogged.rows() };
  }

  /** A copy of the project as it would be with these brought too, and those gone. */
  with(rows: readonly ListRow[], gone: readonly ListRow[] = []): Project {
    const copy = new Project(this.book, { ...this.snapshot(), claims: [], unlogged: [] });
    copy.#restock(rows, gone);
    return copy;
  }

  /** The plan of what is left. */
  plan(): SavedPlan {
    return this.#withStock({ ...this.state.plan, decisions: this.remaining.stock.decisions() });
  }

  /** How many of one of the build's own rows are not there yet. What the stock could be made into does not count. */
  unfinished(item: string): number {
    const row = this.remaining.stock.amounts.roots.get(item);
    if (!row) return 0;
    if (!row.node.choice) return Math.min(row.found, this.remaining.stock.missing(item));
    const there = this.held.count({ item }) + totalOf(this.#placed.filter((one) => one.item === item));
    // "Planks" of no one wood count as far as they were given to this row.
    const fitting = [...this.remaining.stock.chests.generalRows.values()].filter(({ anyOf }) => anyOf?.includes(item));
    const given = Math.min(
      row.share,
      fitting.reduce((sum, general) => sum + this.held.count(general), there),
    );
    return Math.max(0, row.need - Math.max(there, given));
  }

  /** An item's line: what is still to be gathered of it, as fuel too, and with that done what is still to be made. */
  open(item: string): number {
    return this.remaining.toGather(item) || Math.max(this.remaining.toMake(item), this.unfinished(item));
  }

  claims(): Claim[] {
    return fitClaims(this.state.claims, (item) => this.open(item));
  }

  claimedItems(member: Entry['member']): string[] {
    return this.claims().flatMap((claim) => (claim.member === member ? claim.item : []));
  }

  /** The part of these rows that no scan has counted yet. */
  unscanned(rows: readonly ListRow[]): ListRow[] {
    return new Unlogged(this.#unlogged.rows()).match(rows).unscanned;
  }

  /** What scans have found, and nobody has logged, that may be these rows in another form. */
  scannedAs(rows: readonly ListRow[]): ListRow[] {
    const found = this.#unlogged.rows().filter(({ item }) => this.state.arrived.includes(item));
    return madeFrom(this.book, found, rows);
  }

  /** A claim that has been met stays so when its line grows again, and one to find a template does not become one to copy it. */
  apply(entry: Entry): void {
    const { state } = this;
    const { claims } = state;
    const before = new Map(claims.map(({ item }) => [item, this.#lineOf(item)]));
    this.#applyEvent(entry);
    state.claims = fitClaims(state.claims, (item) => {
      const [then, now] = [before.get(item), this.#lineOf(item)];
      if (then?.isGathered && !now.isGathered && entry.kind !== 'changed') return 0;
      // A scan does not say whose claim it has met until that member logs it.
      return then && now.count > then.count ? then.count + Math.min(then.unlogged, now.unlogged) : undefined;
    });
    state.lastScan = entry.kind === 'scanned' && totalOf(claims) === totalOf(state.claims) ? entry.number : undefined;
    if (changesBuild(entry)) state.changedIn = entry.number;
    if (entry.kind !== 'scanned') state.entries++;
  }

  #lineOf(item: string): { count: number; unlogged: number; isGathered: boolean } {
    const unlogged = this.#unlogged.count({ item });
    return { count: this.open(item), unlogged, isGathered: this.remaining.toGather(item) > 0 };
  }

  #applyEvent(entry: Entry): void {
    const { state } = this;
    switch (entry.kind) {
      case 'claimed':
      case 'released':
        this.#claim(entry);
        break;
      case 'delivered':
        this.#deliver(entry);
        break;
      case 'made':
        this.#bring(entry, entry.rows);
        break;
      case 'counted':
        this.#recount(() => this.#count(entry));
        break;
      case 'scanned':
        // A scan counts for nothing once the count that chose its place is undone.
        if (state.place?.name === entry.place.name) this.#scan(entry);
        break;
      case 'changed':
        this.#change(entry);
        break;
      case 'noted':
        state.note = entry.note;
        state.pinned = entry.pinned;
    }
  }

  #stockRows(): ListRow[] {
    return [...this.held.rows(), ...this.#placed];
  }

  #withStock(plan: SavedPlan): SavedPlan {
    return { ...plan, have: { ...blankPlan.have, rows: this.#stockRows() } };
  }

  /** Shares out all of the stock anew, unless that lengthens a line of what was `settled`. */
  #reshare(settled: Remaining | undefined): void {
    const anew = new Remaining(stockOf(this.book, withoutStock(this.state.plan)));
    this.state.needed = anew.lines().counts();
    anew.add(this.#stockRows());
    const isLonger = settled && without(anew.lines().counts(), settled.lines().counts()).length > 0;
    this.#remaining = isLonger ? settled : anew;
  }

  /** Follows a change of the stock as it would a making, since that is what mostly lies behind one. */
  #recount(change: () => void): void {
    const [{ remaining }, before] = [this, this.#stockRows()];
    change();
    remaining.add(without(this.#stockRows(), before), without(before, this.#stockRows()));
    this.#reshare(remaining);
  }

  #claim(entry: Entry & { kind: 'claimed' | 'released' }): void {
    const { member, at } = entry;
    if (member === null) return;
    for (const { item, count } of entry.rows) {
      const more = entry.kind === 'claimed' ? count : entry.isWhole ? -Infinity : -count;
      const fitted = fitClaims(this.state.claims, (other) => (other === item ? this.open(item) : undefined));
      this.state.claims = addToClaim(fitted, { member, item, count: more, at });
    }
  }

  /** Claimed blocks come first, so that all which the other rows take off a line works off the claim on it. */
  #deliver(entry: Entry & { kind: 'delivered' }): void {
    const own = this.claimedItems(entry.member);
    const blocks = entry.rows.filter(({ item }) => own.includes(item) && this.remaining.toGather(item) === 0);
    if (blocks.length > 0) this.#bring(entry, blocks);
    this.#bring(entry, without(entry.rows, blocks));
  }

  /**
   * Works the member's claims off by what the rows take off each of their lines, or took off when a scan found them. A
   * block that they had claimed was work of its own, and leaves their claims on what goes into it.
   */
  #bring(entry: Entry & { kind: 'delivered' | 'made' }, brought: readonly ListRow[]): void {
    const { state } = this;
    const promised = this.claimedItems(entry.member);
    const blocks = brought.filter(({ item }) => promised.includes(item));
    const underBlocks = new Set(blocks.flatMap(({ item }) => [...this.remaining.itemsUnder(item)]));
    const { scanned, unscanned } = this.#unlogged.match(brought);
    const own = state.claims.filter(({ member }) => member === entry.member);
    const earlier = own.length > 0 && scanned.length > 0 ? this.with([], scanned) : this;
    const before = own.map((claim) => ({ claim, line: earlier.#lineOf(claim.item) }));

    const { used = [], spare = [] } = entry.kind === 'made' ? entry : {};
    // One row of a making may be made into the next, and so never lies in the chests.
    this.#restock(without([...unscanned, ...spare], used), without(used, [...unscanned, ...spare]), promised);
    state.isCounted = false;

    for (const { claim, line } of before) {
      const isOtherWork = underBlocks.has(claim.item) || (entry.kind === 'made' && line.isGathered);
      const shorter = isOtherWork ? 0 : line.count - this.open(claim.item);
      const done = Math.max(shorter, totalOf([...scanned, ...unscanned].filter(({ item }) => item === claim.item)));
      state.claims = addToClaim(state.claims, { ...claim, count: -done });
    }
  }

  #restock(come: readonly ListRow[], gone: readonly ListRow[], promised: readonly string[] = []): void {
    this.remaining.add(come, this.held.take(gone), { promised, isMade: gone.length > 0 });
    this.held.add(come);
  }

  #count({ rows, place, placed, used, spare = [], takings = [], member }: Entry & { kind: 'counted' }): void {
    const { state } = this;
    if (rows) {
      this.held = new Holdings(rows);
      this.#unlogged = new Unlogged();
      state.place = place && { ...place, member };
      state.isCounted = true;
      state.takings = [];
    }
    if (placed && used) {
      const { kept } = unmarked(state.takings, without(state.placed.rows, placed.rows), state.part);
      state.takings = [...takings, ...merged(kept)];
      this.held.add(spare);
      this.held.take(used);
    }
    this.#place(placed);
  }

  #place(placed: Placed = this.state.placed): void {
    this.state.placed = placed;
    this.#placed = placedOnList(this.state);
  }

  #scan({ rows, refilled = [], place }: Entry & { kind: 'scanned' }): void {
    const { state, remaining } = this;
    const [come, gone] = [without(rows, this.held.rows()), without(this.held.rows(), rows)];
    this.#unlogged.compare(this.held.rows(), rows, refilled);
    const madeThere = madeFrom(this.book, come, gone).map(({ item }) => item);
    const arrived = new Set([...state.arrived, ...come.map(({ item }) => item)]);
    state.arrived = [...arrived].filter((item) => !madeThere.includes(item));
    state.place = { ...place, member: state.place?.member ?? null };
    this.held = new Holdings(rows);
    remaining.add(come, gone);
    if (gone.length > 0) this.#reshare(remaining);
  }

  #change({ number, plan, part, census, placed }: Entry & Changed): void {
    const { state } = this;
    // Stock that was to be cut is no longer, once the stonecutter is off.
    const isAlike = state.plan.preferences.stonecutter === plan.preferences.stonecutter;
    const earlier = isAlike && this.#stockRows().length > 0 ? this.remaining.stock : undefined;
    state.plan = plan;
    state.part = part ?? state.part;
    this.#place(placed);
    if (census !== undefined) state.schematicIn = census ? number : undefined;
    this.#reshare(earlier && this.#takenOver(earlier));
  }

  #takenOver(earlier: Stock): Remaining {
    const stock = stockOf(this.book, withoutStock(this.state.plan));
    stock.takeOver(earlier, this.#stockRows());
    return new Remaining(stock);
  }
}
