import { expect, test } from 'vitest';
import type { Reservation } from '#shared/api/reservation.ts';
import { HOUR_MS, planDay } from './day-plan.ts';

const BERLIN = { timeZone: 'Europe/Berlin', dayStartsAt: '04:00' };
const DAY_START = Date.parse('2026-03-10T04:00+01:00');

const hour = (count: number) => DAY_START + count * HOUR_MS;
const party = (from: number, until: number, status: Reservation['status']) =>
  ({ date: hour(from), endsAt: hour(until), status, tableId: ['G1'] }) as Reservation;

test('the timeline has 25 hours on the night the clocks go back', () => {
  expect(planDay('2026-10-24', BERLIN, [], 0).hours).toHaveLength(25);
});

test('blocks are cut to the day, grow while a party overstays, and never cover one another', () => {
  const parties = [
    party(-5, -3, 'completed'),
    party(-1, 1, 'completed'),
    party(8, 9, 'occupied'),
    party(8, 9, 'cancelled'),
    party(9, 11, 'booked'),
    party(23, 26, 'booked'),
  ];
  expect(planDay('2026-03-10', BERLIN, parties, hour(10)).blocksOn('G1')).toMatchObject([
    { from: hour(0), until: hour(1), lane: 0 },
    { from: hour(8), until: hour(10), lane: 0 },
    { from: hour(9), until: hour(11), lane: 1 },
    { from: hour(23), until: hour(24), lane: 0 },
  ]);
});
