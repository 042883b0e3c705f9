import * as z from 'zod';
import { stored } from '#kit/device/stored.ts';
import { keptSchema, type Kept } from './checkout-machine.ts';

// Each tab rings a cart of its own.
const inThisTab = stored('servery.cart', keptSchema, 'sessionStorage');
// An order that the hub has not answered must outlive its tab, and a power cut.
const unanswered = stored('servery.unanswered', z.array(keptSchema));

let waitingFor: string | null = null;

/** An idle tab takes up an unanswered order. If the tab that sent it is still trying, the hub stores it once. */
export function readKept(): Kept | null {
  const own = inThisTab.read();
  return own?.cart.lines.length ? own : (unanswered.read()?.[0] ?? own);
}

export function keep(kept: Kept): void {
  inThisTab.write(kept);
  const orderId = kept.sale?.orderId ?? null;
  if (orderId === waitingFor) return;
  const others = (unanswered.read() ?? []).filter((each) => each.orderId !== (orderId ?? waitingFor));
  unanswered.write(kept.sale ? [...others, kept] : others);
  waitingFor = orderId;
}
