import type { Reader } from '#core/db/reader.ts';

interface Numbered {
  series: string;
  number: number;
}

/** Counted from the documents themselves, inside the transaction that adds one, so there is never a gap. */
export async function nextNumber(db: Reader, table: 'invoices' | 'creditNotes'): Promise<Numbered> {
  const { invoiceSeries: series } = await db.tenant();
  const latest = await db
    .selectFrom(table)
    .select('number')
    .where('series', '=', series)
    .orderBy('number', 'desc')
    .limit(1)
    .executeTakeFirst();
  return { series, number: (latest?.number ?? 0) + 1 };
}

export function invoiceNo({ series, number }: Numbered): string {
  return `${series}-${String(number).padStart(6, '0')}`;
}

export function creditNoteNo(creditNote: Numbered): string {
  return `CN-${invoiceNo(creditNote)}`;
}
