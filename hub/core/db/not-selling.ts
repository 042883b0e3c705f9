import { Refusal } from '#shared/refusal.ts';
import type { TenantRow, Write } from './tables.ts';

export const WHY_NOT_SELLING: Record<NonNullable<TenantRow['notSelling']>, string> = {
  hubIsLinked: "Orders and payments are taken at the restaurant's hub, so they are read-only in the cloud.",
  replaced: 'This hub has been replaced by another, and takes no more orders. Use the new hub.',
  beingFilled: 'This hub is still copying the restaurant from the cloud. Try again when it has finished.',
};

/** The tenant's own row is not followed, so this stands for it when the sales change hands. Being local, it is not logged. */
export const SALES_CHANGED_HANDS: Write = {
  tableName: 'hubs',
  rowId: 'whoSells',
  kind: 'update',
  fields: {},
};

/** Sales have one writer at a time, or tokens would repeat and a bill be paid twice. */
export function checkSelling({ notSelling }: TenantRow): void {
  if (notSelling) throw new Refusal(409, WHY_NOT_SELLING[notSelling], { notSelling });
}
