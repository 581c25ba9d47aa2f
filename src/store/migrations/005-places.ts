import type { ColumnDefinitionBuilder, Kysely } from 'kysely';

const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('places')
    .addColumn('owner_id', 'text', required)
    .addColumn('name_key', 'text', required)
    .addColumn('name', 'text', required)
    .addColumn('revision', 'text', required)
    .addColumn('counted_at', 'bigint', required)
    .addColumn('data', 'text', required)
    .addColumn('containers', 'text', required)
    .addPrimaryKeyConstraint('places_key', ['owner_id', 'name_key'])
    .execute();

  await schema
    .createTable('place_undos')
    .addColumn('id', 'text', (column) => column.notNull().primaryKey())
    .addColumn('owner_id', 'text', required)
    .addColumn('name_key', 'text', required)
    .addColumn('used_at', 'bigint', required)
    .addColumn('data', 'text', required)
    .execute();
  await schema.createIndex('place_undos_place').on('place_undos').columns(['owner_id', 'name_key']).execute();
}
