import type { Api } from '#core/http/api.ts';
import { offlineSalesApi } from '#shared/api/offline-sales.ts';
import type { Paper } from '../paper.ts';
import { replaySale } from './replay-sale.ts';
import { markChecked, salesToCheck } from './sales-to-check.ts';

export function offlineSaleRoutes(api: Api, paper: Paper): void {
  api.command(offlineSalesApi.replay, (context, sale) => replaySale(context, paper, sale));
  api.read(offlineSalesApi.toCheck, ({ db }) => salesToCheck(db));
  api.command(offlineSalesApi.markChecked, markChecked);
}
