import * as z from 'zod';
import { endpoint, nothing } from './endpoint.ts';

const contact = z.object({ email: z.string().nullable(), phone: z.string().nullable() });

export type OperatorContact = z.output<typeof contact>;

export const operatorApi = {
  contact: endpoint({
    method: 'GET',
    path: '/contact',
    summary: 'How to reach whoever runs this cloud, if they have said',
    access: 'public',
    input: nothing,
    reply: contact,
  }),
};
