import * as z from 'zod';
import { stored } from '#kit/device/stored.ts';
import { hubNow, setHubTime } from '#kit/live/hub-clock.ts';
import { live } from '../live.ts';

const kept = stored('servery.contact', z.object({ hubTime: z.number(), deviceTime: z.number() }));

let contact = kept.read();

function noteContact(): void {
  contact = { hubTime: Math.round(hubNow()), deviceTime: Date.now() };
  kept.write(contact);
}

/** The device's clock only measures how long ago the hub was heard, so it may be set to any time. */
function byDeviceClock(): number {
  return contact ? contact.hubTime + Math.max(0, Date.now() - contact.deviceTime) : Date.now();
}

if (contact && live.useConnection.getState().state !== 'live') setHubTime(byDeviceClock());
live.onLive(noteContact);
live.onNotice(({ type }) => type === 'heartbeat' && noteContact());

/** The till's best guess at the hub's time, and the last that it knew for sure. */
export function saleTime(): { soldAt: number; lastContactAt: number } {
  // The clock behind `hubNow` stands still while a tablet sleeps.
  return { soldAt: Math.round(Math.max(hubNow(), byDeviceClock())), lastContactAt: contact?.hubTime ?? 0 };
}
