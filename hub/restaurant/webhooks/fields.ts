import type { Reader } from '#core/db/reader.ts';
import type { DeliveryRow } from '#core/db/tables.ts';
import type { WebhookEvent } from '#shared/api/webhooks.ts';
import { toMajor } from '#shared/money/money.ts';
import { invoiceNo } from '../bills/numbering.ts';
import { customerBehind } from '../customers/find-customer.ts';

export type Fields = Record<string, string>;

interface Subject {
  /** Null if the record is gone. */
  read: (db: Reader, id: string) => Promise<Fields | null>;
  /** What a test sends. */
  sample: Fields;
}

// A number set aside for fiction, since a receiver may well message it.
const [SAMPLE_NAME, SAMPLE_NUMBER] = ['Sample Guest', '2025550100'];

const SUBJECTS: Record<WebhookEvent, Subject> = {
  'order.paid': {
    async read(db, id) {
      const invoice = await db.find('invoices', id);
      if (!invoice) return null;
      const customer = await customerBehind(db, invoice);
      return {
        name: customer?.name ?? '',
        number: customer?.phone ?? '',
        invoice_no: invoiceNo(invoice),
        total: String(toMajor(invoice.total, invoice.currency)),
        currency: invoice.currency,
        paid_at: new Date(invoice.issuedAt).toISOString(),
      };
    },
    sample: {
      name: SAMPLE_NAME,
      number: SAMPLE_NUMBER,
      invoice_no: 'A-000000',
      total: '12.5',
      currency: 'USD',
      paid_at: '2030-04-03T12:00:00.000Z',
    },
  },
  'reservation.occupied': {
    async read(db, id) {
      const party = await db.find('reservations', id);
      const customer = party && (await customerBehind(db, party));
      if (!party || !customer) return null;
      return {
        name: customer.name,
        number: customer.phone,
        unique_code: party.uniqueCode,
        people_count: String(party.peopleCount),
      };
    },
    sample: { name: SAMPLE_NAME, number: SAMPLE_NUMBER, unique_code: 'SAMPLE', people_count: '2' },
  },
  'class.enquiry': {
    async read(db, id) {
      const enquiry = await db.find('enquiries', id);
      if (!enquiry) return null;
      const { fullName, whatsappNumber, date, classType } = enquiry;
      return { full_name: fullName, whatsapp_number: whatsappNumber, date, class_type: classType };
    },
    sample: {
      full_name: SAMPLE_NAME,
      whatsapp_number: SAMPLE_NUMBER,
      date: '2030-04-03',
      class_type: 'Yoga,Reiki',
    },
  },
};

/** Read afresh for each attempt, so that what has been erased meanwhile, at either end, is never sent. */
export async function formFields(db: Reader, delivery: DeliveryRow): Promise<Fields | null> {
  const { id, event, subjectId, createdAt } = delivery;
  const { read, sample } = SUBJECTS[event];
  const fields = subjectId === null ? { ...sample, test: 'true' } : await read(db, subjectId);
  return fields && { ...fields, event, delivery_id: id, created_at: new Date(createdAt).toISOString() };
}
