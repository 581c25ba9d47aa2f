import { setImmediate as endOfTurn } from 'node:timers/promises';
import type { Store } from './store.js';
import { StoreUnavailable } from './unavailable.js';

const MOST_ROWS = 16;

interface Batch<Row> {
  readonly rows: Row[];
  readonly written: Promise<unknown>;
}

/**
 * Rows that arrive in one turn of the event loop share a commit, and each caller waits until its row is written. `write`
 * must be all or nothing: if the database refuses a batch, each row is tried alone, so that a bad one fails by itself.
 */
export function batched<Row>(
  write: (store: Store, rows: readonly Row[]) => Promise<unknown>,
): (store: Store, row: Row) => Promise<unknown> {
  const filling = new WeakMap<Store, Batch<Row>>();

  function batchWithRoom(store: Store): Batch<Row> {
    const open = filling.get(store);
    if (open && open.rows.length < MOST_ROWS) return open;
    const rows: Row[] = [];
    const written = endOfTurn().then(() => {
      if (filling.get(store)?.rows === rows) filling.delete(store);
      return write(store, rows);
    });
    filling.set(store, { rows, written });
    return { rows, written };
  }

  return (store, row) => {
    const { rows, written } = batchWithRoom(store);
    rows.push(row);
    return written.catch((error: unknown) => {
      if (rows.length === 1 || error instanceof StoreUnavailable) throw error;
      return write(store, [row]);
    });
  };
}
