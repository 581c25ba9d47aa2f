import { randomUUID } from 'node:crypto';
import { type ColumnDefinitionBuilder, type Kysely, sql } from 'kysely';

const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();

/**
 * A project becomes its events: its plan as entry 0, its deliveries under their old numbers, and then its claims as they
 * stand. Its snapshot takes a recipe book, so it is made when the project is next opened.
 */
export async function up(db: Kysely<unknown>): Promise<void> {
  const { schema } = db;
  await schema
    .createTable('project_events')
    .addColumn('project_id', 'text', required)
    .addColumn('number', 'integer', required)
    .addColumn('guild_id', 'text', required)
    .addColumn('kind', 'text', required)
    .addColumn('member', 'text')
    .addColumn('author', 'text')
    .addColumn('request_key', 'text')
    .addColumn('made_at', 'bigint', required)
    .addColumn('data', 'text', required)
    .addColumn('snapshot', 'text')
    .addPrimaryKeyConstraint('project_events_key', ['project_id', 'number'])
    .addUniqueConstraint('project_events_request', ['project_id', 'request_key'])
    .execute();
  await schema
    .createTable('project_members')
    .addColumn('project_id', 'text', required)
    .addColumn('user_id', 'text', required)
    .addColumn('guild_id', 'text', required)
    .addColumn('member', 'text', required)
    .addColumn('name', 'text')
    .addPrimaryKeyConstraint('project_members_key', ['project_id', 'user_id'])
    .execute();
  for (const column of ['summary', 'place_owner', 'place_key']) {
    await schema.alterTable('projects').addColumn(column, 'text').execute();
  }
  await schema.createIndex('project_members_user_id').on('project_members').column('user_id').execute();
  await schema.createIndex('projects_place').on('projects').columns(['place_owner', 'place_key']).execute();

  const { rows } = await sql<{ project_id: string; user_id: string; guild_id: string }>`
    select project_id, user_id, guild_id from project_claims
    union select project_id, brought_by, guild_id from project_entries where brought_by is not null
    union select id, started_by, guild_id from projects where started_by is not null`.execute(db);
  for (const { project_id, user_id, guild_id } of rows) {
    await sql`insert into project_members (project_id, user_id, guild_id, member)
      values (${project_id}, ${user_id}, ${guild_id}, ${randomUUID()})`.execute(db);
  }

  const insert = sql`insert into project_events (project_id, number, guild_id, kind, member, author, request_key, made_at, data)`;
  await sql`${insert}
    select p.id, 0, p.guild_id, 'changed', m.member, m.member, null,
      coalesce((select min(made_at) from project_entries where project_id = p.id), p.used_at), p.data
    from projects p left join project_members m on m.project_id = p.id and m.user_id = p.started_by`.execute(db);
  await sql`${insert}
    select e.project_id, e.number, e.guild_id, 'delivered', m.member, m.member, e.request_key, e.made_at, e.data
    from project_entries e left join project_members m on m.project_id = e.project_id and m.user_id = e.brought_by`.execute(
    db,
  );
  // No entry's number is above its project's revision. An item's id holds nothing that JSON would escape.
  await sql`${insert}
    select p.id, p.revision + 1 + c.position, p.guild_id, 'claimed', m.member, m.member, null, p.used_at,
      '{"rows":[{"item":"' || c.item || '","count":' || c.count || '}]}'
    from project_claims c join projects p on p.id = c.project_id
    join project_members m on m.project_id = c.project_id and m.user_id = c.user_id`.execute(db);
  await sql`update projects set data = 'null',
    revision = (select max(number) from project_events where project_id = projects.id) + revision`.execute(db);
  await schema.dropTable('project_claims').execute();
  await schema.dropTable('project_entries').execute();
}
