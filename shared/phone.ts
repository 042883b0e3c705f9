/** Digits with the usual punctuation, and perhaps an extension. */
export const PHONE_PATTERN = /^\+?[\d\s().\-/]*\d[\d\s().\-/]*(?:(?:ext\.?|x)\s*\d+)?$/i;
export const PHONE_MAX_LENGTH = 20;

/** What two spellings of one number share. Leading zeros are part of the number. */
export function phoneKey(phone: string): string {
  return phone
    .toLowerCase()
    .replace(/ext/, 'x')
    .replace(/[\s().\-/]/g, '');
}

/** Why the store would not take this number at the till or for a booking, if it would not. */
export function phoneLengthProblem(phone: string, phoneDigits: number | 'any'): string | null {
  if (phoneDigits === 'any' || phone.replace(/\D/g, '').length === phoneDigits) return null;
  return `Phone number must be exactly ${phoneDigits} digits.`;
}
