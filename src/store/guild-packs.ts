import { z } from 'zod';
import { contentId } from './ids.js';
import { loadSettings, section, updateSettings } from './settings.js';
import type { Store } from './store.js';

const packsSchema = z.object({
  /** In the order in which they are loaded. */
  active: z.array(z.object({ id: z.string(), name: z.string() })).default([]),
  /** Removed or replaced: those of projects first, then the latest. Older plans still use them. */
  retired: z.array(z.string()).default([]),
});
type GuildPacks = z.infer<typeof packsSchema>;
export type ActivePacks = GuildPacks['active'];

/** The list is a setting, so an interaction knows its server's packs without a query of its own. */
export const packsSection = section('minecraft-packs', packsSchema);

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

interface PackUpdate {
  readonly from: ActivePacks;
  readonly to: ActivePacks;
  /** The JSON of the pack that `to` adds, if it adds one. */
  readonly data?: string;
}

const idsOf = (packs: ActivePacks): string[] => packs.map(({ id }) => id);

/** Changes a server's packs, and says whether it did: it does not if someone else has changed them meanwhile. */
export const changePacks = (store: Store, guildId: string, { from, to, data }: PackUpdate): Promise<boolean> =>
  store.transaction(async (inner) => {
    const current = (await loadSettings(inner, guildId, guildId)).guild(packsSection);
    if (idsOf(current.active).join() !== idsOf(from).join()) return false;
    const { db } = inner;
    // A plan can be asked for again, but a project cannot be opened without the packs that its summary names.
    const projects = await db.selectFrom('projects').select('summary').where('guild_id', '=', guildId).execute();
    const isInProject = (id: string): boolean => projects.some(({ summary }) => summary?.includes(id));
    // A list in SQL cannot be empty.
    const active = ['', ...idsOf(to)];
    const earlier = [...idsOf(from), ...current.retired].filter((id) => !active.includes(id));
    const retired = [...new Set([...earlier.filter(isInProject), ...earlier])].slice(0, MAX_RETIRED_PACKS);
    await updateSettings(inner, guildId, packsSection, () => ({ active: to, retired }));

    if (data !== undefined) {
      await db
        .insertInto('guild_packs')
        .values({ guild_id: guildId, id: packId(guildId, data), data, is_active: 1, used_at: Date.now() })
        .onConflict((conflict) => conflict.doNothing())
        .execute();
    }
    const own = db.updateTable('guild_packs').where('guild_id', '=', guildId);
    await own.set({ is_active: 0 }).execute();
    await own.set({ is_active: 1 }).where('id', 'in', active).execute();
    const kept = [...active, ...retired];
    await db.deleteFrom('guild_packs').where('guild_id', '=', guildId).where('id', 'not in', kept).execute();
    return true;
  }, `packs ${guildId}`);
