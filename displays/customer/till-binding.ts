import * as z from 'zod';
import { create } from 'zustand';
import { call } from '#kit/api/call.ts';
import { currentUser } from '#kit/api/session.ts';
import { stored } from '#kit/device/stored.ts';
import type { ReplyOf } from '#shared/api/endpoint.ts';
import { screensApi } from '#shared/api/screens.ts';
import { live } from './cart-feed.ts';

const LOOK_MS = 3000;
// A guest may open the choice by accident and walk away.
const CHOOSE_MS = 30_000;

export type Tills = ReplyOf<typeof screensApi.tills>;

interface Binding {
  tillId: string | null;
  /** Null until the hub has listed them. */
  tills: Tills | null;
  /** Why the last look at the list failed. */
  error: unknown;
  /** Someone asked to change the till. */
  choosing: boolean;
}

const remembered = stored('servery.customer.till', z.string());

/** The one that it is paired to, or that its address names. */
export function appointedTill(): string | null {
  const paired = currentUser()?.screen?.tillId;
  if (paired) return paired;
  return new URLSearchParams(location.search).get('till') || null;
}

export const useBinding = create<Binding>(() => ({
  tillId: appointedTill() ?? remembered.read(),
  tills: null,
  error: null,
  choosing: false,
}));

export function chooseTill(tillId: string): void {
  remembered.write(tillId);
  // The address would overrule this choice at the next start.
  history.replaceState(null, '', location.pathname);
  useBinding.setState({ tillId, choosing: false });
}

/** An appointed till is waited for: any other would show a stranger's order. */
function tillAmong(tills: Tills): string | null {
  const named = appointedTill();
  const wanted = named ?? useBinding.getState().tillId;
  const known = tills.find(({ id }) => id === wanted);
  if (named) return known?.id ?? null;
  const tillId = (known ?? (tills.length === 1 ? tills[0] : undefined))?.id ?? null;
  remembered.write(tillId);
  return tillId;
}

function look(): void {
  call(screensApi.tills, {}).then(
    (tills) => useBinding.setState({ tills, tillId: tillAmong(tills), error: null }),
    (error: unknown) => useBinding.setState({ error }),
  );
}

let givingUp: number | undefined;

export function askWhichTill(): void {
  useBinding.setState({ choosing: true });
  clearTimeout(givingUp);
  givingUp = window.setTimeout(() => useBinding.setState({ choosing: false }), CHOOSE_MS);
  look();
}

/** Keeps the binding true to the hub's list of tills until the returned function is called. */
export function watchTills(): () => void {
  look();
  const stop = live.onLive(look);
  const timer = setInterval(() => {
    const { state } = live.useConnection.getState();
    // Calls that hang on a lost hub would take up the browser's few connections as it comes back.
    if (state === 'connecting' || (state === 'live' && useBinding.getState().choosing)) look();
  }, LOOK_MS);
  return () => {
    stop();
    clearInterval(timer);
  };
}
