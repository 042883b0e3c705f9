import type { Api } from '#core/http/api.ts';
import { discountsApi } from '#shared/api/discounts.ts';
import type { Paper } from '../paper.ts';
import { giveDiscount, removeDiscount } from './discount.ts';
import { writeOff } from './write-off.ts';

export function discountRoutes(api: Api, paper: Paper): void {
  api.command(discountsApi.give, giveDiscount);
  api.command(discountsApi.remove, removeDiscount);
  api.command(discountsApi.writeOff, (context, asked) => writeOff(context, paper, asked));
}
