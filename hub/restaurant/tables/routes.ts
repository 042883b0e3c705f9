import type { Api } from '#core/http/api.ts';
import { floorApi } from '#shared/api/floor.ts';
import { tablesApi } from '#shared/api/settings.ts';
import { arrangeTables } from './arrange-tables.ts';
import { deleteTable, diningTables, updateTable } from './edit-tables.ts';
import { listTables } from './list-tables.ts';
import { tablesInUse } from './tables-in-use.ts';

export function tableRoutes(api: Api): void {
  api.read(tablesApi.list, ({ db }) => listTables(db));
  api.command(tablesApi.add, ({ db }, form) => diningTables.add(db, { ...form, spot: null }));
  api.command(tablesApi.update, updateTable);
  api.command(tablesApi.reorder, ({ db }, { ids }) => diningTables.reorder(db, ids));
  api.command(tablesApi.delete, deleteTable);
  api.command(floorApi.arrange, ({ db }, asked) => arrangeTables(db, asked));
  api.read(floorApi.read, async ({ db }) => ({
    tables: await listTables(db),
    seating: await tablesInUse(db),
  }));
}
