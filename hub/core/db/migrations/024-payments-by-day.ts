import type { Migration } from '../migrate.ts';

// The sales journal books a part payment on the day it was taken, when it may have no invoice to be found by.
export const paymentsByDay: Migration = () => [
  'create index payments_by_day on payments (tenant_id, business_day, taken_at)',
];
