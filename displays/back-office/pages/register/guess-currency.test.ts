import { expect, test } from 'vitest';
import { guessCurrency } from './guess-currency.ts';

test.each([
  ['Asia/Tokyo', 'en-US', 'JPY'],
  ['Asia/Kuwait', 'en-US', 'KWD'],
  ['Europe/Rome', 'en-GB', 'EUR'],
  ['America/Chicago', 'es-MX', 'USD'],
  ['Africa/Dakar', 'fr-FR', 'XOF'],
  ['UTC', 'en-IN', 'INR'],
  ['UTC', 'en', 'USD'],
])('an owner in %s whose browser speaks %s is offered %s', (timeZone, language, currency) => {
  expect(guessCurrency(timeZone, language)).toBe(currency);
});
