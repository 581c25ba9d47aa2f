import type { ListNote, SkippedRow } from './material-list.js';

/** One row of any kind of list, cut into its parts but not yet looked up. */
export interface RawRow {
  /** What to show if the row is skipped. */
  readonly text: string;
  readonly name: string;
  /** Absent when the row is only a name, which means one. */
  readonly amount?: string | undefined;
  readonly missing?: string | undefined;
  /** The lower end of a range such as "2-4". `amount` is the upper. */
  readonly least?: string | undefined;
  /** Why the row must be skipped even if its name is known. `name` and `amount` are then what to suggest. */
  readonly doubt?: SkippedRow['cause'];
  /** What a second reading of such a row has in their place. */
  readonly other?: { readonly name?: string; readonly amount?: string } | undefined;
  /** Words of the row that were left aside. */
  readonly remark?: string | undefined;
  /** What other columns of the row come to, if its amount is their total. */
  readonly parts?: number | undefined;
  /** The heading or label that the row stands under: "Roof", "Total". */
  readonly heading?: string | undefined;
  /** What the list says of it. A build leaves out what is owned, and stock what is needed. */
  readonly side?: 'owned' | 'needed' | undefined;
}

/** What a reader makes of its input. `rows` may be lazy, so that a list past a limit is refused early. */
export interface RawList {
  readonly rows: Iterable<RawRow>;
  readonly notes?: readonly ListNote[];
  readonly hasJavaIds?: boolean;
  /** A tick may mean gathered or placed, or be a bullet, so it changes no row. */
  readonly ticks?: number;
}
