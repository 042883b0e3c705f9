import { toast } from 'react-hot-toast';
import { v7 as uuid } from 'uuid';
import * as z from 'zod';
import { create } from 'zustand';
import { stored } from '#kit/device/stored.ts';
import { hubNow } from '#kit/live/hub-clock.ts';
import { instant } from '#shared/api/fields.ts';
import { texts } from '../texts.ts';
import { cartSchema, type Cart } from './cart.ts';

const draft = z.object({
  version: z.literal(1),
  id: z.string(),
  nameRef: z.string(),
  date: instant,
  cart: cartSchema,
});

export type Draft = z.output<typeof draft>;

// Read one by one, so that an entry this release cannot read is passed over and kept.
const storedDrafts = stored('servery.drafts', z.array(z.unknown()));
const entries = (): unknown[] => storedDrafts.read() ?? [];
const readDrafts = (): Draft[] => entries().flatMap((entry) => draft.safeParse(entry).data ?? []);

/** Newest first, and the same in every tab of this browser. */
export const useDrafts = create<Draft[]>(readDrafts);

const refresh = (): void => useDrafts.setState(readDrafts(), true);
addEventListener('storage', refresh);

/** False, and says why, when the browser would not keep it. */
export function saveDraft(nameRef: string, cart: Cart): boolean {
  const saved = z.encode(draft, { version: 1, id: uuid(), nameRef, date: hubNow(), cart });
  const kept = storedDrafts.write([saved, ...entries()]);
  if (kept) refresh();
  else toast.error(texts.drafts.notKept);
  return kept;
}

export function removeDraft(id: string): void {
  storedDrafts.write(entries().filter((entry) => draft.safeParse(entry).data?.id !== id));
  refresh();
}
