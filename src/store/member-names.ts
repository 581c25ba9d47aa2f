import { hash } from 'node:crypto';
import { groupBy } from '../lib/collections.js';
import { nameIn } from '../xterium/bonus/members.js';
import type { Store } from './store.js';

/** Names are only ever compared, so none is stored. An alliance's [tag], an @ and other ornaments do not count. */
function hashOf(guildId: string, name: string): string {
  const letters = name.normalize('NFKC').replace(/\[.*?\]|#\d{4}$|[^\p{L}\p{N}]/gu, '');
  return hash('sha256', `${guildId} ${(letters || name).toLowerCase()}`, 'base64');
}

/** Replaces the Discord names by which a sheet may list a member. */
export async function saveNames(
  { db }: Store,
  guildId: string,
  userId: string,
  names: readonly string[],
): Promise<void> {
  await db.deleteFrom('member_names').where('guild_id', '=', guildId).where('user_id', '=', userId).execute();
  const hashes = new Set(names.map((name) => hashOf(guildId, name)));
  const rows = [...hashes].map((hash) => ({ guild_id: guildId, user_id: userId, hash }));
  if (rows.length > 0) await db.insertInto('member_names').values(rows).execute();
}

/** For each named member among `ids`, the user who has saved figures under that Discord name, if only one has. */
export async function loadNamesakes(
  store: Store,
  guildId: string,
  ids: readonly string[],
): Promise<Map<string, string>> {
  const rows = await store.db.selectFrom('member_names').selectAll().where('guild_id', '=', guildId).execute();
  const byHash = groupBy(rows, ({ hash }) => hash);
  const namesakes = new Map<string, string>();
  for (const id of new Set(ids)) {
    const name = nameIn(id);
    const [only, another] = (name && byHash.get(hashOf(guildId, name))) || [];
    if (only && !another) namesakes.set(id, only.user_id);
  }
  return namesakes;
}
