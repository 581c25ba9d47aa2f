import { type ColumnDefinitionBuilder, type Kysely, sql } from 'kysely';

const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('live_messages')
    .addColumn('id', 'text', (column) => column.notNull().primaryKey())
    .addColumn('guild_id', 'text', required)
    .addColumn('channel_id', 'text', required)
    .addColumn('message_id', 'text', required)
    .addColumn('refresh_id', 'text', required)
    .addColumn('language', 'text', required)
    .addColumn('changes', 'integer', required)
    .addColumn('changes_shown', 'integer', required)
    .addColumn('wait_until', 'bigint', required)
    .addColumn('used_at', 'bigint', required)
    .execute();
  await schema
    .createIndex('live_messages_behind')
    .on('live_messages')
    .column('wait_until')
    .where(sql<boolean>`changes > changes_shown`)
    .execute();
}
