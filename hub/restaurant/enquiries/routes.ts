import { Ration } from '#core/auth/ration.ts';
import type { Server } from '#core/server.ts';
import { CLASS_TYPES, enquiriesApi, NOT_TAKING_ENQUIRIES } from '#shared/api/enquiries.ts';
import { Refusal } from '#shared/refusal.ts';
import { businessDayOf } from '#shared/time/business-day.ts';
import { slugOf, venuePath } from '#shared/venue-address.ts';
import { readStore } from '../settings/store.ts';
import type { Guests } from '../site/guests.ts';
import { deleteEnquiry, listEnquiries, markEnquiry, takeEnquiry } from './enquiries.ts';

const PATH = 'yoga';
const ALLOWANCE = { what: 'enquiries', minutes: 10, most: 10, mostFromHere: 100 };

export function enquiryRoutes({ api, database }: Server, guests: Guests): void {
  guests.page({
    name: 'yoga',
    path: PATH,
    bare: true,
    async preview(db) {
      const { storeName, image } = await readStore(db);
      const description = `Ask ${storeName} about its classes: ${CLASS_TYPES.join(', ')}.`;
      return { title: `Class enquiry · ${storeName}`, description, image };
    },
  });
  guests.read(enquiriesApi.setUp, async (db) => {
    const { timeZone, phoneDigits } = await readStore(db);
    return {
      today: businessDayOf(db.now, { timeZone, dayStartsAt: '00:00' }),
      phoneDigits: phoneDigits ?? ('any' as const),
      isOpen: await guests.venues.isListening(db),
    };
  });
  guests.form(enquiriesApi.send, new Ration(ALLOWANCE, database.clock), async (db, asked) => {
    if (!(await guests.venues.isListening(db))) throw new Refusal(409, NOT_TAKING_ENQUIRIES);
    return takeEnquiry(db, asked);
  });

  api.read(enquiriesApi.list, async ({ db }, asked) => ({
    ...(await listEnquiries(db, asked)),
    formUrl: ((await guests.venues.publicOrigin(db)) ?? '') + venuePath(slugOf(await readStore(db)), PATH),
  }));
  api.command(enquiriesApi.mark, ({ db }, asked) => markEnquiry(db, asked));
  api.command(enquiriesApi.remove, ({ db }, { id }) => deleteEnquiry(db, id));
}
