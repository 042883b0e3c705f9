import type { Reader } from '#core/db/reader.ts';
import type { Patch, Writer } from '#core/db/writer.ts';
import type { BookingRules } from '#shared/api/booking-settings.ts';
import { USUAL_STAY_MINUTES } from '#shared/api/reservation-forms.ts';
import { USUAL_OPENING } from '#shared/time/opening-hours.ts';

const ID = 'booking';

const DEFAULTS: BookingRules = {
  enabled: false,
  monday: [USUAL_OPENING],
  tuesday: [USUAL_OPENING],
  wednesday: [USUAL_OPENING],
  thursday: [USUAL_OPENING],
  friday: [USUAL_OPENING],
  saturday: [USUAL_OPENING],
  sunday: [USUAL_OPENING],
  closedDates: [],
  stayMinutes: USUAL_STAY_MINUTES,
  stepMinutes: 30,
  largestParty: 8,
  noticeMinutes: 60,
  daysAhead: 60,
};

export async function readRules(db: Reader): Promise<BookingRules> {
  return (await db.find('bookingSettings', ID)) ?? DEFAULTS;
}

export async function saveRules(db: Writer, edits: Patch<'bookingSettings'>): Promise<void> {
  if (await db.find('bookingSettings', ID))
    await db.update('bookingSettings', ID, { ...edits, sample: false });
  else await db.insert('bookingSettings', { ...DEFAULTS, id: ID, sample: false, ...edits });
}

/** An owner who has made up their mind is not overruled. */
export async function switchOnForSample(db: Writer): Promise<void> {
  if (!(await db.find('bookingSettings', ID))) await saveRules(db, { enabled: true, sample: true });
}

/** Or real tables would be offered at hours that nobody chose. */
export async function switchOffWithSample(db: Writer): Promise<void> {
  if ((await db.find('bookingSettings', ID))?.sample) await saveRules(db, { enabled: false });
}
