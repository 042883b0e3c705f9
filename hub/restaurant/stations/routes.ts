import type { Api } from '#core/http/api.ts';
import { stationSettingsApi } from '#shared/api/station-settings.ts';
import { stationsApi } from '#shared/api/stations.ts';
import { listed } from '../listed.ts';
import { categories, menuItems } from '../menu/lists.ts';
import { routingView, saveRoute, stations } from './routing.ts';

export function stationRoutes(api: Api): void {
  api.read(stationsApi.list, ({ db }) => listed(db, 'stations'));
  api.command(stationSettingsApi.add, ({ db }, form) => stations.add(db, form));
  api.command(stationSettingsApi.update, ({ db }, { id, ...form }) => stations.update(db, id, form));
  api.command(stationSettingsApi.reorder, ({ db }, { ids }) => stations.reorder(db, ids));
  api.command(stationSettingsApi.delete, ({ db }, { id }) => stations.archive(db, id));

  api.read(stationSettingsApi.routing, ({ db }) => routingView(db));
  api.command(stationSettingsApi.routeCategory, async ({ db }, { id, stationId }) =>
    saveRoute(db, await categories.get(db, id), stationId),
  );
  api.command(stationSettingsApi.routeItem, async ({ db }, { id, stationId }) =>
    saveRoute(db, await menuItems.get(db, id), stationId),
  );
}
