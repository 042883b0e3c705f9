import { v4 as uuid } from 'uuid';
import { Refused, request } from '#kit/api/request.ts';
import { bookingApi, type GuestBooking } from '#shared/api/booking.ts';
import type { Sent } from '#shared/api/endpoint.ts';

type Asked = Sent<typeof bookingApi.book>;

export interface Booked extends GuestBooking {
  /** Made by an attempt whose reply was lost, and so without what the guest has changed since. */
  isEarlier?: boolean;
}

const isKeyUsed = (error: unknown): boolean => error instanceof Refused && error.status === 422;

/** One form makes one booking, since all that it sends goes under one key. A refusal does not use the key up. */
export function bookingSender(): (asked: Asked) => Promise<Booked> {
  const idempotencyKey = uuid();
  const unanswered: Asked[] = [];

  async function send(asked: Asked, earlier: readonly Asked[]): Promise<Booked> {
    try {
      return await request(bookingApi.book, asked, { idempotencyKey });
    } catch (error) {
      if (!(error instanceof Refused)) unanswered.push(asked);
      const [first, ...others] = earlier;
      if (!isKeyUsed(error) || !first) throw error;
      return { ...(await send(first, others)), isEarlier: true };
    }
  }
  return (asked) => send(asked, unanswered);
}
