import { randomInt } from 'node:crypto';
import type { Reader } from '#core/db/reader.ts';
import type { ReservationRow } from '#core/db/tables.ts';

// Nothing that looks like something else (0 and O, 1 and L, 2 and Z, 5 and S, 8 and B), and no vowels to spell words.
const ALPHABET = '34679CDFGHJKMNPQRTVWXY';
const LENGTH = 6;

export function bookingsWithCode(db: Reader, code: string): Promise<ReservationRow[]> {
  return db.findAll('reservations', { uniqueCode: code.toUpperCase() }, 'uniqueCode');
}

export async function newBookingCode(db: Reader): Promise<string> {
  for (;;) {
    const code = Array.from({ length: LENGTH }, () => ALPHABET[randomInt(ALPHABET.length)]).join('');
    if ((await bookingsWithCode(db, code)).length === 0) return code;
  }
}
