import type { Reader } from '#core/db/reader.ts';
import { cashRoundingOf } from '#shared/money/cash-rounding.ts';
import { formatMoney, sum, toMajor, toMinor, ZERO, type Minor } from '#shared/money/money.ts';
import { Refusal } from '#shared/refusal.ts';
import { readHouseRules } from '../house-rules/house-rules.ts';
import { findListed } from '../listed.ts';
import type { Tender } from './enter-payment.ts';

/** How the guest pays, in major units. */
export interface Offered {
  paymentTypeId?: string | null;
  tendered?: number | null;
  tip?: number | null;
  tillId?: string | null;
}

interface Owed {
  amount: Minor;
  currency: string;
  /** Only the payment that settles a bill is rounded. */
  settles: boolean;
}

export async function tenderFor(
  db: Reader,
  offer: Offered,
  { amount, currency, settles }: Owed,
): Promise<Tender> {
  const type = offer.paymentTypeId ? await findListed(db, 'paymentTypes', offer.paymentTypeId) : null;
  if (type === undefined)
    throw new Refusal(400, `There is no payment type with the id ${offer.paymentTypeId}.`);
  if (type?.isActive === false) throw new Refusal(400, `The payment type ${type.title} is switched off.`);

  const tip = toMinor(offer.tip ?? 0, currency);
  const rounding =
    settles && type?.kind === 'cash'
      ? cashRoundingOf(sum([amount, tip]), (await readHouseRules(db)).cashRounding, currency)
      : ZERO;
  const taken = sum([amount, tip, rounding]);
  const tendered = offer.tendered == null ? taken : toMinor(offer.tendered, currency);
  if (tendered < taken) {
    throw new Refusal(
      400,
      `The amount tendered is less than the total of ${formatMoney(toMajor(taken, currency), currency)}.`,
    );
  }
  if (tendered > taken && type && type.kind !== 'cash')
    throw new Refusal(400, `${type.title} gives no change. Only cash does.`);
  return {
    paymentTypeId: type?.id ?? null,
    title: type?.title ?? null,
    kind: type?.kind ?? 'unspecified',
    amount,
    tendered,
    tip,
    rounding,
    tillId: offer.tillId,
  };
}
