/** Says which topics changed, here or on any other screen. The shell holds it open. */
export { office as live } from '#kit/live/office-connection.ts';
