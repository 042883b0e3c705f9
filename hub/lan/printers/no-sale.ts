import type { CommandContext } from '#core/http/api.ts';
import { openDrawerWithNoSale } from '#restaurant/shifts/cash.ts';
import type { Done, Received } from '#shared/api/endpoint.ts';
import type { drawerApi } from '#shared/api/shifts.ts';
import { Refusal } from '#shared/refusal.ts';
import { networkPaper } from './network-paper.ts';
import type { Spooler } from './spooler/spooler.ts';

export async function noSale(
  context: CommandContext,
  spooler: Spooler,
  asked: Received<typeof drawerApi.open>,
): Promise<Done> {
  if (!(await openDrawerWithNoSale(context, networkPaper(spooler), asked)))
    throw new Refusal(409, 'This till has no cash drawer that the hub can open.');
  return { message: 'The drawer is opening.' };
}
