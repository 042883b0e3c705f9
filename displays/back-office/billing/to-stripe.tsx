import type { ReactNode } from 'react';
import { call } from '#kit/api/call.ts';
import { Refused, Unreachable } from '#kit/api/request.ts';
import { Button, type ButtonProps } from '#kit/ui/button.tsx';
import { billingApi } from '#shared/api/billing.ts';
import { useAction } from '../api/use-action.ts';
import { billingTexts as texts } from '../texts/billing.ts';

const ERRANDS = {
  subscribe: { label: texts.subscribe, failed: texts.subscribeFailed },
  openInvoice: { label: texts.pay, failed: texts.stripeFailed },
  portal: { label: texts.portal, failed: texts.stripeFailed },
};

/** The usual words for no answer blame the connection, where here the likely cause is Stripe. */
export function sayIfSilent(message: string): (error: unknown) => never {
  return (error) => {
    throw error instanceof Unreachable ? new Refused(503, { message }) : error;
  };
}

/** Leads to one of Stripe's pages, whose address the server must first ask for. */
export function ToStripe({ errand, ...look }: ButtonProps & { errand: keyof typeof ERRANDS }): ReactNode {
  const { pending, run } = useAction();
  const { label, failed } = ERRANDS[errand];
  async function go(): Promise<string> {
    const { url } = await call(billingApi[errand], {}).catch(sayIfSilent(failed));
    location.assign(url);
    return texts.toStripe;
  }
  return (
    <Button {...look} aria-disabled={pending} onClick={() => run(go, { fallback: failed })}>
      {label}
    </Button>
  );
}
