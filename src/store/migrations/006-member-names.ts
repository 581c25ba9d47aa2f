import type { Kysely } from 'kysely';

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('member_names')
    .addColumn('guild_id', 'text', (column) => column.notNull())
    .addColumn('user_id', 'text', (column) => column.notNull())
    .addColumn('hash', 'text', (column) => column.notNull())
    .addPrimaryKeyConstraint('member_names_key', ['user_id', 'guild_id', 'hash'])
    .execute();
  await schema.createIndex('member_names_guild_id').on('member_names').column('guild_id').execute();
}
