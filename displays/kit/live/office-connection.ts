import { LiveConnection } from './live-connection.ts';

/** A page's one socket for the topics that only the office hears of. */
export const office = new LiveConnection({ view: 'office' });
