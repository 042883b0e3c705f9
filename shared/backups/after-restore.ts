import type { Restore } from '#shared/api/backups.ts';

type When = (instant: number) => string;

const orders = (count: number): string => `${count} ${count === 1 ? 'order' : 'orders'}`;

function missing({ backupTakenAt, missingUntil, missingSales }: Restore, when: When): string {
  if (missingUntil === null)
    return `No sale is missing. Other changes made after ${when(backupTakenAt)} are undone.`;
  const period = `Sales and changes from ${when(backupTakenAt)} to ${when(missingUntil)} are missing`;
  if (!missingSales) return `${period}.`;
  const invoices = missingSales.invoices.map(({ first, last }) =>
    first === last ? `invoice ${first}` : `invoices ${first} to ${last}`,
  );
  return `${period}: ${[orders(missingSales.orders), ...invoices].join(', ')}.`;
}

/** What the owner must know, for the command line and the back office alike. What is missing comes first. */
export function afterRestore(restore: Restore, when: When): string[] {
  const { invoiceSeries, openOrders, signedOut, setAsideIn, linked } = restore;
  return [
    missing(restore, when),
    linked && 'Whatever of that had reached the cloud comes back by itself once the hub is online.',
    `Invoices go on in a new series, ${invoiceSeries}, so no number is used twice.`,
    openOrders > 0 &&
      `The backup had ${orders(openOrders)} still open. Check before cooking or charging again; no ticket is printed anew.`,
    signedOut &&
      'Every screen must sign in again. Staff and passwords are as in the backup, so remove anyone who has left since. A token from today may be called twice.',
    setAsideIn && `The data that was replaced is kept in ${setAsideIn}.`,
  ].filter((sentence) => typeof sentence === 'string');
}
