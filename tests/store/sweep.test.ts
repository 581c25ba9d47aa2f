import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { createLog } from '../../src/log.js';
import { keepSweeping, sweep } from '../../src/store/sweep.js';
import { engines, freshStore } from '../support/postgres.js';

const DAY_MS = 86_400_000;
const NOW = Date.now();

async function add(store, table: 'plans' | 'drafts', ages: number[]) {
  const rows = ages.map((age, at) => ({
    id: `${age}-${at}`,
    user_id: 'ann',
    data: '{}',
    used_at: NOW - age * DAY_MS,
    ...(table === 'plans' && { revision: 0 }),
  }));
  await store.db.insertInto(table).values(rows).execute();
}

async function agesIn(store, table: 'plans' | 'drafts') {
  const rows = await store.db.selectFrom(table).select('used_at').orderBy('used_at', 'desc').execute();
  return rows.map(({ used_at }) => (NOW - used_at) / DAY_MS);
}

describe.each(engines)('on %s', (engine) => {
  test('plans stay 180 days after their last use, and drafts 90', async () => {
    const store = await freshStore(engine);
    await add(store, 'plans', [0, 91, 180, 181]);
    await add(store, 'drafts', [0, 90, 91]);
    expect(await sweep(store, NOW)).toBe(2);
    expect(await agesIn(store, 'plans')).toEqual([0, 91, 180]);
    expect(await agesIn(store, 'drafts')).toEqual([0, 90]);
  });

  test('a removed data pack goes once no plan can use it', async () => {
    const store = await freshStore(engine);
    const pack = (id: string, is_active: number, age: number) => ({
      id,
      is_active,
      guild_id: 'north',
      data: '{}',
      used_at: NOW - age * DAY_MS,
    });
    const packs = [pack('active', 1, 400), pack('recent', 0, 180), pack('old', 0, 400)];
    await store.db.insertInto('guild_packs').values(packs).execute();
    await sweep(store, NOW);
    const left = await store.db.selectFrom('guild_packs').select('id').orderBy('id').execute();
    expect(left).toEqual([{ id: 'active' }, { id: 'recent' }]);
  });

  test('a backlog goes in batches, and can be stopped between two', async () => {
    const store = await freshStore(engine);
    await add(store, 'plans', Array(450).fill(200));
    await expect(sweep(store, NOW, AbortSignal.abort())).rejects.toThrow('aborted');
    expect(await agesIn(store, 'plans')).toHaveLength(350);
    expect(await sweep(store, NOW)).toBe(350);
  });
});

test('a sweep that fails is made up by the next, and none runs after the stop', async () => {
  const store = await freshStore('SQLite');
  await add(store, 'plans', [200]);
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  vi.spyOn(store.db, 'deleteFrom').mockImplementationOnce(() => {
    throw new Error('locked');
  });
  const stopping = new AbortController();
  keepSweeping(store, createLog('silent', []), stopping.signal);

  await vi.advanceTimersToNextTimerAsync();
  expect(await agesIn(store, 'plans')).toEqual([200]);
  await vi.advanceTimersToNextTimerAsync();
  expect(await agesIn(store, 'plans')).toEqual([]);
  stopping.abort();
  expect(vi.getTimerCount()).toBe(0);
});
