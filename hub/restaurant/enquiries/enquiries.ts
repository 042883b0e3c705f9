import type { Reader } from '#core/db/reader.ts';
import type { EnquiryRow } from '#core/db/tables.ts';
import { newId, type Writer } from '#core/db/writer.ts';
import type { Done, Received, ReplyOf } from '#shared/api/endpoint.ts';
import { CLASS_TYPES, whatsappProblem, type enquiriesApi } from '#shared/api/enquiries.ts';
import { phoneKey } from '#shared/phone.ts';
import { Refusal } from '#shared/refusal.ts';
import { readStore } from '../settings/store.ts';
import { announce } from '../webhooks/outbox.ts';
import { whatsappLink } from './whatsapp-link.ts';

export async function takeEnquiry(db: Writer, asked: Received<typeof enquiriesApi.send>): Promise<Done> {
  const problem = whatsappProblem(asked.whatsapp_number, (await readStore(db)).phoneDigits ?? 'any');
  if (problem) throw new Refusal(400, problem);
  const id = newId();
  await db.insert('enquiries', {
    id,
    fullName: asked.full_name,
    whatsappNumber: phoneKey(asked.whatsapp_number),
    date: asked.date,
    classType: CLASS_TYPES.filter((type) => asked.class_type.includes(type)).join(),
    createdAt: db.now,
    answeredAt: null,
  });
  await announce(db, 'class.enquiry', id);
  return { message: 'Data saved successfully' };
}

export async function listEnquiries(
  db: Reader,
  { page, perPage, show }: Received<typeof enquiriesApi.list>,
): Promise<Omit<ReplyOf<typeof enquiriesApi.list>, 'formUrl'>> {
  const all = db.selectFrom('enquiries');
  const shown = show === 'all' ? all : all.where('answeredAt', 'is', null);
  const { total } = await shown
    .select(({ fn }) => fn.countAll<number>().as('total'))
    .executeTakeFirstOrThrow();
  const rows = await shown
    .selectAll()
    .orderBy('id', 'desc')
    .limit(perPage)
    .offset((page - 1) * perPage)
    .execute();
  const { phone } = await readStore(db);
  return {
    enquiries: rows.map((row) => ({ ...row, whatsappLink: whatsappLink(row.whatsappNumber, phone) })),
    total,
    totalPages: Math.ceil(total / perPage),
  };
}

async function enquiryWithId(db: Reader, id: string): Promise<EnquiryRow> {
  const enquiry = await db.find('enquiries', id);
  if (!enquiry) throw new Refusal(404, 'Enquiry not found. It may have been deleted.');
  return enquiry;
}

export async function markEnquiry(
  db: Writer,
  { id, answered }: Received<typeof enquiriesApi.mark>,
): Promise<Done> {
  const { answeredAt } = await enquiryWithId(db, id);
  await db.update('enquiries', id, { answeredAt: answered ? (answeredAt ?? db.now) : null });
  return { message: answered ? 'Marked as answered.' : 'Marked as not answered.' };
}

export async function deleteEnquiry(db: Writer, id: string): Promise<Done> {
  await db.delete('enquiries', (await enquiryWithId(db, id)).id);
  return { message: 'Enquiry deleted.' };
}

export async function deleteEnquiriesFrom(db: Writer, phone: string): Promise<void> {
  for (const { id } of await db.findAll('enquiries', { whatsappNumber: phoneKey(phone) }, 'id'))
    await db.delete('enquiries', id);
}
