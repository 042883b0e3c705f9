import type { Api } from '#core/http/api.ts';
import { passwordResetApi } from '#shared/api/password-reset.ts';
import { Refusal } from '#shared/refusal.ts';

const HOW_AT_A_HUB =
  "This hub sends no email. An admin sets a new password for staff. The owner runs `servery hub reset-password` on the hub's computer.";

export function refuseResetsByMail(api: Api): void {
  for (const endpoint of Object.values(passwordResetApi))
    api.direct(endpoint, () => Promise.reject(new Refusal(409, HOW_AT_A_HUB)));
}
