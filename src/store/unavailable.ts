/** The database is locked, full or away. The calculators go on without it. */
export class StoreUnavailable extends Error {
  override readonly name = 'StoreUnavailable';
}
