import { allergenList } from '#shared/allergens.ts';

export const ticketTexts = {
  rush: 'RUSH',
  hold: 'HOLD: DO NOT MAKE YET',
  fire: (course: number | null): string => (course === null ? 'FIRE' : `FIRE COURSE ${course}`),
  moved: (from: string | null): string => (from ? `MOVED FROM ${from.toUpperCase()}` : 'MOVED'),
  notNew: 'Not a new order',
  course: (course: number): string => `-- Course ${course} --`,
  seat: (seat: number): string => `Seat ${seat}`,
  allergens: (allergens: readonly string[]): string =>
    `** ALLERGENS: ${allergenList(allergens).toUpperCase()} **`,
  tab: (name: string): string => `Tab: ${name}`,
  guests: (count: number): string => (count === 1 ? '1 guest' : `${count} guests`),
  waiter: (name: string): string => `Waiter: ${name}`,
  countAt: (station: string | undefined, count: number): string =>
    station ? `${count} at ${station}` : `${count} with no station`,
  elsewhere: (counts: readonly string[]): string => `Also: ${counts.join(', ')}`,
};
