import { useEffect } from 'react';
import { refreshSession, useUser } from '#kit/api/session.ts';
import { billingApi, type Subscription } from '#shared/api/billing.ts';
import { useRead, type Read } from '../api/use-read.ts';

// A closed restaurant has no socket to be told by.
export const WHILE_CLOSED_MS = 3000;

/** Keeps the session in step with it, which is how a closed restaurant opens by itself. */
export function useSubscription(): Read<Subscription> {
  const user = useUser();
  const lapsed = user?.lapsed ?? false;
  const read = useRead(billingApi.details, user && {}, {
    topics: ['subscription'],
    refreshInterval: lapsed ? WHILE_CLOSED_MS : 0,
  });
  const { data, isValidating, mutate } = read;
  const disagree = data?.isActive === lapsed;
  // Either may be the older of the two.
  useEffect(() => {
    if (disagree) void mutate();
  }, [disagree, mutate]);
  useEffect(() => {
    if (disagree && !isValidating) void refreshSession();
  }, [disagree, isValidating]);
  return read;
}

/** In case its webhook is late, has Stripe asked: now, on coming back to the tab, and at any interval given. */
export function useAskStripe(subscription: Subscription | undefined, refreshInterval = 0): void {
  const isAwaited = subscription?.owner?.isYou && !subscription.isActive;
  useRead(billingApi.check, isAwaited ? {} : null, { refreshInterval });
}
