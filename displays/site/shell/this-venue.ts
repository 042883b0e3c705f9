import { venuePath } from '#shared/venue-address.ts';

/** The server names the venue in the page, since a bare address such as /Booking does not. */
export const slug = document.querySelector<HTMLMetaElement>('meta[name="venue"]')?.content ?? '';

export const pathTo = (page = ''): string => venuePath(slug, page);
