import type { Derived } from '#core/db/memory.ts';
import type { Reader } from '#core/db/reader.ts';
import type { OrderItemRow } from '#core/db/tables.ts';
import type { Writer } from '#core/db/writer.ts';
import type { Done } from '#shared/api/endpoint.ts';
import type { Routing } from '#shared/api/station-settings.ts';
import { listed, OwnersList } from '../listed.ts';
import { readMenu } from '../menu/read-menu.ts';

export const stations = new OwnersList('stations', 'Station');

/** The station chosen for a category or a menu item, by its id. */
export type Routes = ReadonlyMap<string | null, string>;

const ROUTES: Derived<Routes> = {
  from: ['stations', 'stationRoutes'],
  async read(db) {
    const live = new Set((await listed(db, 'stations')).map(({ id }) => id));
    const rows = await db.findAll('stationRoutes', {}, 'id');
    return new Map(
      rows.flatMap(({ id, stationId }) => (stationId && live.has(stationId) ? [[id, stationId]] : [])),
    );
  },
};

/** Remembered, so that a sale makes no query for them. A route to a deleted station no longer applies. */
export function readRoutes(db: Reader): Promise<Routes> {
  return db.recall(ROUTES);
}

export function stationOf(
  routes: Routes,
  { menuItemId, categoryId }: Pick<OrderItemRow, 'menuItemId' | 'categoryId'>,
): string | null {
  return routes.get(menuItemId) ?? routes.get(categoryId) ?? null;
}

export async function routingView(db: Reader): Promise<Routing> {
  const routes = await readRoutes(db);
  const { categories, items } = await readMenu(db);
  const chosenFor = (id: string): string | null => routes.get(id) ?? null;
  return {
    categories: categories.map((category) => ({ ...category, stationId: chosenFor(category.id) })),
    items: [...items.values()].map((item) => ({ ...item, stationId: chosenFor(item.id) })),
  };
}

/** Orders already placed keep their stations: the cooks there have begun on them. */
export async function saveRoute(db: Writer, { id }: { id: string }, stationId: string | null): Promise<Done> {
  if (stationId !== null) await stations.get(db, stationId, 400);
  if (await db.find('stationRoutes', id)) await db.update('stationRoutes', id, { stationId });
  else await db.insert('stationRoutes', { id, stationId });
  return { message: 'Station saved.' };
}
