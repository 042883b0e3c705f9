import type { Api } from '#core/http/api.ts';
import { billingApi, UNBILLED } from '#shared/api/billing.ts';

/** A hub needs none, whatever becomes of its cloud account's. */
export function sayNoSubscriptionIsNeeded(api: Api): void {
  api.direct(billingApi.details, () => Promise.resolve(UNBILLED));
}
