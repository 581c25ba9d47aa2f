/** The database is locked, full or away. The calculators go on without it. */
export class StoreUnavailable extends Error {
  override readonly name = 'StoreUnavailable';
}

/** For a write that is made up for later, so that a database that is locked or full can still be read. */
export function ignoreOutage(error: unknown): void {
  if (!(error instanceof StoreUnavailable)) throw error;
}
