import type { Reader } from '#core/db/reader.ts';

interface Numbered {
  series: string;
  number: number;
}

export async function nextNumber(db: Reader, table: 'invoices' | 'creditNotes'): Promise<Numbered> {
  const { invoiceSeries: series } = await db.tenant();
  return { series, number: await db.nextNumber(table, 'number', { series }) };
}

export function invoiceNo({ series, number }: Numbered): string {
  return `${series}-${String(number).padStart(6, '0')}`;
}

export function creditNoteNo(creditNote: Numbered): string {
  return `CN-${invoiceNo(creditNote)}`;
}
