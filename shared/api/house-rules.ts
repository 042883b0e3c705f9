import * as z from 'zod';
import { SCREEN_SCOPES } from '#shared/access/scopes.ts';
import { houseRules } from '#shared/house-rules.ts';
import { fitsDecimals } from '#shared/money/money.ts';
import { RATE_DECIMALS } from '#shared/money/pricing.ts';
import { done, endpoint, nothing } from './endpoint.ts';

const BAD_RATE = `A service charge is from 0 to 100 percent, with at most ${RATE_DECIMALS} decimals.`;
const BAD_PARTY = 'The size of a party is a whole number from 1 to 999.';
const BAD_STEP = 'Cash is rounded to a step from 0 to 1000, such as 0.05.';

const figure = (most: number, problem: string): z.ZodNumber =>
  z
    .number(problem)
    .min(0, problem)
    .max(most, problem)
    .refine((value) => fitsDecimals(value, RATE_DECIMALS), problem);

export const checkedHouseRules = houseRules.extend({
  serviceRate: figure(100, BAD_RATE),
  serviceFromGuests: z.int(BAD_PARTY).min(1, BAD_PARTY).max(999, BAD_PARTY),
  cashRounding: figure(1000, BAD_STEP),
});

export const houseRulesApi = {
  read: endpoint({
    method: 'GET',
    path: '/settings/house-rules',
    summary: 'Which parts of full service the restaurant uses',
    access: SCREEN_SCOPES.settings,
    input: nothing,
    reply: houseRules,
  }),
  update: endpoint({
    method: 'POST',
    path: '/settings/house-rules',
    summary: 'Change some of them. Those left out keep their values',
    access: SCREEN_SCOPES.settings,
    input: checkedHouseRules.partial(),
    reply: done,
  }),
};
