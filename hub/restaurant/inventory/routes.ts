import type { Api } from '#core/http/api.ts';
import { inventoryApi } from '#shared/api/inventory.ts';
import { stockHistory } from './history.ts';
import { addStock, countStock, removeStock, setLowLevel, wasteStock } from './ledger.ts';
import { alcoholItems, listPours, removePour, setPour } from './pours.ts';
import { RunningTotals } from './running-totals.ts';

export function inventoryRoutes(api: Api): void {
  const totals = new RunningTotals();
  api.read(inventoryApi.list, ({ db }) => totals.listStocks(db));
  api.read(inventoryApi.menuItems, ({ db }) => alcoholItems(db));
  api.read(inventoryApi.history, stockHistory);
  api.command(inventoryApi.add, addStock);
  api.command(inventoryApi.count, countStock);
  api.command(inventoryApi.waste, wasteStock);
  api.command(inventoryApi.setLowLevel, setLowLevel);
  api.command(inventoryApi.remove, removeStock);

  api.read(inventoryApi.pours, ({ db }) => listPours(db));
  api.command(inventoryApi.setPour, setPour);
  api.command(inventoryApi.removePour, removePour);
}
