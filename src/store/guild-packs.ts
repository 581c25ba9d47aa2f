import { z } from 'zod';
import { contentId, KEPT_MS } from './books.js';
import type { Database } from './schema.js';
import { type Section, updateSettings } from './settings.js';
import type { Store } from './store.js';

const packsSchema = z.object({
  /** In the order in which they are loaded. */
  active: z.array(z.object({ id: z.string(), name: z.string() })).default([]),
  /** Removed or replaced, the latest first. Older plans still use them. */
  retired: z.array(z.string()).default([]),
});
export type GuildPacks = z.infer<typeof packsSchema>;
export type ActivePacks = GuildPacks['active'];

/** The list is a setting, so an interaction knows its server's packs without a query of its own. */
export const packsSection: Section<GuildPacks> = { name: 'minecraft-packs', schema: packsSchema };

export const MAX_RETIRED_PACKS = 50;

/** The server is part of the id, so no two servers share a pack, in the database or in a cache. */
export const packId = (guildId: string, data: string): string => contentId(`${guildId} ${data}`);

/** The JSON of those of these packs that the server still has, by id. Loading counts as use. */
export async function loadPacks(store: Store, guildId: string, ids: readonly string[]): Promise<Map<string, string>> {
  if (ids.length === 0) return new Map();
  const rows = await store.db
    .updateTable('guild_packs')
    .set({ used_at: Date.now() })
    .where('guild_id', '=', guildId)
    .where('id', 'in', ids)
    .returning(['id', 'data'])
    .execute();
  return new Map(rows.map(({ id, data }) => [id, data]));
}

/** Makes the rows agree with the server's list. */
async function tidy(db: Database, guildId: string, { active, retired }: GuildPacks): Promise<void> {
  // A list in SQL cannot be empty.
  const ids = ['', ...active.map(({ id }) => id)];
  const own = db.updateTable('guild_packs').where('guild_id', '=', guildId);
  await own.set({ is_active: 1 }).where('id', 'in', ids).execute();
  await own.set({ is_active: 0 }).where('id', 'not in', ids).execute();
  await db
    .deleteFrom('guild_packs')
    .where('guild_id', '=', guildId)
    .where('id', 'not in', [...ids, ...retired])
    .execute();
}

/** Deletes every server's retired packs that no plan can still use. */
export async function sweepPacks(store: Store, now: number): Promise<void> {
  await store.db
    .deleteFrom('guild_packs')
    .where('is_active', '=', 0)
    .where('used_at', '<', now - KEPT_MS)
    .execute();
}

interface PackUpdate {
  readonly from: ActivePacks;
  readonly to: ActivePacks;
  /** The JSON of the pack that `to` adds, if it adds one. */
  readonly data?: string;
}

/** Changes a server's packs, and says whether it did: it does not if someone else has changed them meanwhile. */
export async function changePacks(store: Store, guildId: string, { from, to, data }: PackUpdate): Promise<boolean> {
  const idsOf = (packs: ActivePacks): string[] => packs.map(({ id }) => id);
  let isCurrent = false;
  function change(current: GuildPacks): GuildPacks {
    isCurrent = idsOf(current.active).join() === idsOf(from).join();
    const retired = [...idsOf(from), ...current.retired].filter((id) => !idsOf(to).includes(id));
    return isCurrent ? { active: to, retired: retired.slice(0, MAX_RETIRED_PACKS) } : current;
  }

  await sweepPacks(store, Date.now());
  await store.transaction(async (db, inTransaction) => {
    if (data !== undefined) {
      await db
        .insertInto('guild_packs')
        .values({ guild_id: guildId, id: packId(guildId, data), data, is_active: 1, used_at: Date.now() })
        .onConflict((conflict) => conflict.doNothing())
        .execute();
    }
    await tidy(db, guildId, await updateSettings(inTransaction, guildId, packsSection, change));
  });
  return isCurrent;
}
