import type { AuditKind } from '#shared/api/audit.ts';

const kinds: Record<AuditKind, string> = {
  void: 'Void',
  discount: 'Discount',
  comp: 'Comp',
  refund: 'Refund',
  writeOff: 'Write-off',
  drawer: 'Drawer',
  shift: 'Shift',
  price: 'Price',
  staff: 'Staff',
  rules: 'House rule',
};

export const auditTexts = {
  title: 'Audit Log',
  lead: 'Who voided, discounted, refunded or changed what. Entries cannot be altered.',
  kinds,
  show: 'Show',
  everything: 'Everything',
  columns: { when: 'When', kind: 'Kind', what: 'What', reason: 'Reason', who: 'Who', amount: 'Amount' },
  approvedBy: 'Approved by',
  none: {
    title: 'Nothing in this period',
    text: 'Voids, discounts, refunds, drawer openings and changes to prices and staff are listed here.',
  },
} as const;
