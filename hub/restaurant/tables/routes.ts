import type { Api } from '#core/http/api.ts';
import { tablesApi } from '#shared/api/settings.ts';
import { deleteTable, diningTables } from './edit-tables.ts';
import { listTables } from './list-tables.ts';

export function tableRoutes(api: Api): void {
  api.read(tablesApi.list, ({ db }) => listTables(db));
  api.command(tablesApi.add, ({ db }, form) => diningTables.add(db, form));
  api.command(tablesApi.update, ({ db }, { id, ...form }) => diningTables.update(db, id, form));
  api.command(tablesApi.reorder, ({ db }, { ids }) => diningTables.reorder(db, ids));
  api.command(tablesApi.delete, deleteTable);
}
