import type { ExpressionBuilder, FilterObject, Kysely } from 'kysely';

/** Every `data` column holds JSON, which zod parses on the way out. Times are milliseconds since 1970. */
export interface Tables {
  plans: { id: string; user_id: string; revision: number; data: string; used_at: number };
  drafts: { id: string; user_id: string; data: string; used_at: number };
  /** `owner_id` is a user's or a server's. Discord's ids are unique across both. */
  settings: { owner_id: string; section: string; data: string };
  alliance_bonuses: { guild_id: string; stat: string; data: string };
  /** `user_id` is `name:North` for a member whom a sheet gives by an in-game name. */
  member_bonuses: { guild_id: string; user_id: string; stat: string; data: string };
  /** What an import of the alliance's sheet did to one row of `member_bonuses`, so that it can be undone. */
  member_changes: {
    id: string;
    import_id: string;
    guild_id: string;
    user_id: string;
    stat: string;
    data_before: string;
    data_after: string;
    used_at: number;
  };
  /** The Discord names of the members who saved figures, by which a sheet may list them. */
  member_names: { guild_id: string; user_id: string; hash: string };
  /** The operator's recipe books and languages. `id` is a hash of `data`, so a row's data never changes. */
  imports: { id: string; data: string; used_at: number };
  /** Which import a book's name or a language's code stands for now. */
  import_names: { kind: 'book' | 'language'; name: string; import_id: string };
  /** `id` is a hash too. A pack that was removed or replaced has `is_active` 0, and stays for older plans. */
  guild_packs: { guild_id: string; id: string; data: string; is_active: 0 | 1; used_at: number };
  /** The ids of the interactions that an endpoint has taken lately, by which it knows a replay. */
  interactions: { id: string; used_at: number };
  /** The newest message about a subject, whose id is `id`. It is behind while `changes` is above `changes_shown`. */
  live_messages: {
    id: string;
    guild_id: string;
    channel_id: string;
    message_id: string;
    refresh_id: string;
    language: string;
    changes: number;
    changes_shown: number;
    wait_until: number;
    used_at: number;
  };
  /**
   * `name_key` is the name without its letter case, and `started_by` is null once that member is forgotten. `language`
   * is that of the public board, unless the server has chosen one. `revision` grows with each save, and numbers the
   * events. The snapshot in `data`, `summary` and the key of the followed place all follow from those.
   */
  projects: {
    id: string;
    guild_id: string;
    name: string;
    name_key: string;
    language: string;
    started_by: string | null;
    revision: number;
    data: string;
    used_at: number;
    closed_at: number | null;
    summary: string | null;
    place_owner: string | null;
    place_key: string | null;
  };
  /** `member` is the key that stands for them in the project's events and snapshots. */
  project_members: { project_id: string; user_id: string; guild_id: string; member: string; name: string | null };
  project_events: {
    project_id: string;
    number: number;
    guild_id: string;
    kind: string;
    member: string | null;
    author: string | null;
    request_key: string | null;
    made_at: number;
    data: string;
    snapshot: string | null;
  };
  /** `data` has the totals, and `containers` their positions (see storage/contents.ts), which a plan need not read. */
  places: {
    owner_id: string;
    name_key: string;
    name: string;
    revision: string;
    counted_at: number;
    data: string;
    containers: string;
  };
  /** The row of `places` that a place's last change replaced. `data` is `null` for a place that was new. */
  place_undos: { id: string; owner_id: string; name_key: string; used_at: number; data: string };
}

export type Database = Kysely<Tables>;

/** For `where`: the rows that have all of these values. One that is undefined may be anything. */
export const matching =
  <Table extends keyof Tables>(values: NoInfer<Readonly<FilterObject<Tables, Table>>>) =>
  (row: ExpressionBuilder<Tables, Table>) =>
    row.and(values);
