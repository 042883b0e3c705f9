import type { Api } from '#core/http/api.ts';
import { shiftBookApi, shiftsApi } from '#shared/api/shifts.ts';
import type { CartRelay } from '../live/cart-relay.ts';
import type { Paper } from '../paper.ts';
import { moveCash } from './cash.ts';
import { closeShift, readLooseEnds } from './close-shift.ts';
import { enterInShifts } from './entries.ts';
import { listShifts, shiftsNow } from './list-shifts.ts';
import { gatherOutside, openShift } from './open-shift.ts';
import { printReport, reportAtTill, reportInOffice } from './show-report.ts';

export function shiftRoutes(api: Api, paper: Paper, carts: CartRelay): void {
  api.endCommandsWith(enterInShifts);

  api.read(shiftsApi.now, (context, { tillId }) => shiftsNow(context, tillId));
  api.command(shiftsApi.open, openShift);
  api.command(shiftsApi.gather, gatherOutside);
  api.command(shiftsApi.moveCash, (context, asked) => moveCash(context, paper, asked));
  api.read(shiftsApi.looseEnds, (context, { tillId }) => readLooseEnds(context, carts, tillId));
  api.command(shiftsApi.close, (context, asked) => closeShift(context, carts, asked));
  api.command(shiftsApi.report, reportAtTill);
  api.command(shiftsApi.print, (context, asked) => printReport(context, paper, asked));

  api.read(shiftBookApi.list, ({ db }, asked) => listShifts(db, asked));
  api.read(shiftBookApi.read, (context, { id }) => reportInOffice(context, id));
}
