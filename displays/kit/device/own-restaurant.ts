// In the cloud every restaurant has the same address, and so the same storage and cookie. A page reads its cart,
// till and outbox as it loads, so it works for one restaurant until it is loaded again.

import * as z from 'zod';
import { servedBy } from '../api/served-by.ts';
import { storedUnder } from './browser-storage.ts';

const lastSignedIn = storedUnder(() => 'servery.restaurant', z.string());

let restaurant = servedBy === 'cloud' ? lastSignedIn.read() : null;

/** Null at a hub, which has but one, and in a browser where nobody has signed in yet. */
export function ownRestaurant(): string | null {
  return restaurant;
}

/** The name under which this page's restaurant stores something. */
export function ownName(name: string): string {
  return restaurant ? `${name}@${restaurant}` : name;
}

/** False if this page is already another restaurant's, and must be loaded again. */
export function workFor(tenantId: string): boolean {
  if (servedBy === 'hub') return true;
  // Left as it was in a full storage, it would have the page reload for ever.
  if (!lastSignedIn.write(tenantId)) lastSignedIn.write(null);
  restaurant ??= tenantId;
  return restaurant === tenantId;
}
