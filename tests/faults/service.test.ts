import { expect, test } from 'vitest';
import { CLOUD_KILLS, FAULT_KINDS, KILL_MOMENTS, onTheLink } from './plan.ts';
import { runService } from './service.ts';
import { howToRepeat, summaryOf, totalOf } from './summary.ts';

const settings = { seed: 1, orders: 80, kills: 3, faults: 8, cloudKills: 2, cloudFaults: 3, brisk: true };

test(
  'a short service through crashes and a bad network loses and doubles nothing, at the hub or in the cloud',
  { timeout: 600_000 },
  async () => {
    const outcome = await runService(settings);

    expect(Object.values(outcome.problems).flat(), `${summaryOf(outcome)}\n${howToRepeat(settings)}`).toEqual(
      [],
    );
    expect(outcome.books.orders.length).toBeGreaterThanOrEqual(settings.orders);
    expect(totalOf(outcome.ledger, KILL_MOMENTS)).toBe(settings.kills);
    expect(totalOf(outcome.ledger, FAULT_KINDS)).toBe(settings.faults);
    expect(totalOf(outcome.ledger, CLOUD_KILLS)).toBe(settings.cloudKills);
    expect(totalOf(outcome.ledger, FAULT_KINDS.map(onTheLink))).toBe(settings.cloudFaults);
    expect(outcome.inCloud?.orders).toHaveLength(outcome.books.orders.length);
  },
);
