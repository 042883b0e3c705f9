import type { CommandContext } from '#core/http/api.ts';
import type { Added, Received } from '#shared/api/endpoint.ts';
import type { paymentTypesApi } from '#shared/api/settings.ts';
import type { PaymentType } from '#shared/api/store.ts';
import { OwnersList } from '../listed.ts';

export const paymentTypes = new OwnersList('paymentTypes', 'Payment type');

// Whole words only: "Cashless" must not be counted in the drawer.
function kindSaidBy(title: string): PaymentType['kind'] {
  if (/\bcash\b/i.test(title)) return 'cash';
  return /cards?\b/i.test(title) ? 'card' : 'other';
}

export function addPaymentType(
  { db }: CommandContext,
  { title, kind, isActive }: Received<typeof paymentTypesApi.add>,
): Promise<Added> {
  return paymentTypes.add(db, { title, kind: kind ?? kindSaidBy(title), isActive: isActive ?? true });
}
