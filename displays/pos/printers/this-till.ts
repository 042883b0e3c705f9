import { storedTillId } from '#kit/device/till-id.ts';
import { printersApi } from '#shared/api/printers.ts';

export const READ_PRINTERS = {
  endpoint: printersApi.list,
  sent: {},
  topics: ['printers', 'printQueues'],
} as const;

/** Sent with a payment or a request for paper, so that the hub uses this till's own printer and drawer. */
export function fromThisTill(): { tillId?: string } {
  return { tillId: storedTillId.read() ?? undefined };
}
