import type { Api } from '#core/http/api.ts';
import { floorApi } from '#shared/api/floor.ts';
import type { Paper } from '../paper.ts';
import { moveParty } from './move-party.ts';
import { moveSeat, moveSomeItems } from './move-portions.ts';

export function moveRoutes(api: Api, paper: Paper): void {
  api.command(floorApi.moveParty, (context, asked) => moveParty(context, paper, asked));
  api.command(floorApi.moveItems, (context, asked) => moveSomeItems(context, paper, asked));
  api.command(floorApi.moveSeat, (context, asked) => moveSeat(context, paper, asked));
}
