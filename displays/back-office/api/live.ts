import { LiveConnection } from '#kit/live/live-connection.ts';

/** Says which topics changed, here or on any other screen. The shell holds it open. */
export const live = new LiveConnection({ view: 'office' });
