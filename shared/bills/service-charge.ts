import type { HouseRules } from '#shared/house-rules.ts';
import { scaled } from '#shared/money/money.ts';
import { RATE_DECIMALS } from '#shared/money/pricing.ts';

interface Round {
  guests?: number | null;
}

export function serviceRateOf({ serviceRate }: HouseRules): number {
  return scaled(serviceRate, RATE_DECIMALS);
}

/**
 * The service charge on a new round at a table, in thousandths of a percent. One that does not count its guests
 * is for the party that the table's earlier rounds counted.
 */
export function serviceOnRound(rules: HouseRules, round: Round, earlier: readonly Round[]): number {
  const guests = round.guests ?? earlier.findLast((each) => each.guests)?.guests ?? 1;
  return guests >= rules.serviceFromGuests ? serviceRateOf(rules) : 0;
}
