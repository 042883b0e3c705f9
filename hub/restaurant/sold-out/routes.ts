import type { Api } from '#core/http/api.ts';
import { soldOutApi } from '#shared/api/sold-out.ts';
import { readMenu } from '../menu/read-menu.ts';
import { readPortionsLeft } from './portions.ts';
import { setSoldOut } from './set-sold-out.ts';

export function soldOutRoutes(api: Api): void {
  api.read(soldOutApi.list, async ({ db }) => {
    const { items } = await readMenu(db);
    return [...(await readPortionsLeft(db))].flatMap(([id, left]) => (items.has(id) ? { id, left } : []));
  });
  api.read(soldOutApi.dishes, async ({ db }) => [...(await readMenu(db)).items.values()]);
  api.command(soldOutApi.set, setSoldOut);
}
