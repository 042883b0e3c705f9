import * as z from 'zod';
import { SCREEN_SCOPES } from '#shared/access/scopes.ts';
import { PHONE_MAX_LENGTH, phoneKey, phoneLengthProblem } from '#shared/phone.ts';
import { done, endpoint, nothing } from './endpoint.ts';
import { flag, instant, LIMITS, paging, requiredText, text } from './fields.ts';
import { snakeCased } from './snake-cased.ts';

export const CLASS_TYPES = ['Yoga', 'Zumba', 'Swimming', 'Reiki'] as const;
const ENQUIRIES_PER_PAGE = 12;
export const NOT_TAKING_ENQUIRIES = 'We are not taking enquiries here just now. Please call or visit us.';

const REQUIRED = 'This field is required';

export function whatsappProblem(number: string, digits: number | 'any'): string | null {
  const isNumber = /^\+?\d+$/.test(phoneKey(number));
  if (isNumber && !phoneLengthProblem(number, digits)) return null;
  return `WhatsApp Number must be ${digits === 'any' ? 'digits only' : `exactly ${digits} digits`}.`;
}

export const enquiryForm = z.object({
  full_name: requiredText('A name', LIMITS.title, REQUIRED),
  whatsapp_number: requiredText('A WhatsApp Number', PHONE_MAX_LENGTH, REQUIRED),
  date: z.string(REQUIRED).min(1, REQUIRED).pipe(z.iso.date('The date must be a date, as 2030-04-03.')),
  class_type: text('A class type', LIMITS.title, REQUIRED)
    .describe(`One or more of ${CLASS_TYPES.join(', ')}, with commas between`)
    .transform((list) => list.split(',').flatMap((type) => type.trim() || []))
    .pipe(z.array(z.enum(CLASS_TYPES, `The classes are ${CLASS_TYPES.join(', ')}.`)).min(1, REQUIRED)),
});

const formSetUp = z.object({
  today: z.string().describe("On the venue's calendar"),
  phoneDigits: z.union([z.number(), z.literal('any')]),
  isOpen: z.boolean(),
});

export type EnquirySetUp = z.output<typeof formSetUp>;

const enquiry = snakeCased({
  id: z.string(),
  fullName: z.string(),
  whatsappNumber: z.string(),
  whatsappLink: z.string().nullable().describe("Null if the number's country is not known"),
  date: z.string(),
  classType: z.string(),
  createdAt: instant,
  answeredAt: instant.nullable(),
});

export type Enquiry = z.output<typeof enquiry>;

export const enquiriesApi = {
  setUp: endpoint({
    method: 'GET',
    path: '/venues/:slug/class-enquiry',
    summary: 'What the class enquiry form starts from',
    access: 'public',
    input: nothing,
    reply: formSetUp,
  }),
  send: endpoint({
    method: 'POST',
    path: '/venues/:slug/class-enquiry',
    summary: 'Ask a venue about its classes',
    access: 'public',
    input: enquiryForm,
    reply: done,
  }),
  list: endpoint({
    method: 'GET',
    path: '/enquiries',
    summary: 'A page of class enquiries, newest first',
    access: SCREEN_SCOPES.enquiries,
    input: z.object({ ...paging(ENQUIRIES_PER_PAGE), show: z.enum(['all', 'unanswered']).default('all') }),
    reply: z.object({
      enquiries: z.array(enquiry),
      total: z.number(),
      totalPages: z.number(),
      formUrl: z.string().describe('Only a path at a hub that is not linked'),
    }),
  }),
  mark: endpoint({
    method: 'POST',
    path: '/enquiries/:id/answered',
    summary: 'Mark an enquiry as answered, or take that back',
    access: SCREEN_SCOPES.enquiries,
    input: z.object({ answered: flag }),
    reply: done,
  }),
  remove: endpoint({
    method: 'DELETE',
    path: '/enquiries/:id',
    summary: 'Delete an enquiry',
    access: SCREEN_SCOPES.enquiries,
    input: nothing,
    reply: done,
  }),
};
