import * as z from 'zod';
import { SCREEN_SCOPES } from '#shared/access/scopes.ts';
import { added, done, endpoint, nothing } from './endpoint.ts';
import { id, LIMITS, requiredText } from './fields.ts';
import { RECEIPT_SCOPES } from './receipt.ts';
import { PAPER_WIDTHS } from './store.ts';

export const PRINTER_ROLES = ['kitchen', 'receipt'] as const;
const PRINTER_STATUSES = ['unknown', 'online', 'offline'] as const;

export const USUAL_PORT = 9100;
const USUAL_COLUMNS = { 80: 48, 57: 32 } as const;

const BAD_HOST = "Please provide the printer's IP address or host name, such as 192.168.1.50.";
const BAD_PORT = 'The port must be a whole number from 1 to 65535.';
const BAD_COLUMNS = 'Columns must be a whole number from 24 to 64.';

// Digits and dots alone are a mistyped address, not a name.
const hostName = z.hostname().regex(/[a-z]/i);
const address = z.union([z.ipv4(), z.ipv6(), hostName]);

const details = z.object({
  title: requiredText('The title', LIMITS.title, "Please provide the printer's title."),
  host: requiredText('The host', 253, BAD_HOST).refine((host) => address.safeParse(host).success, BAD_HOST),
  port: z.int(BAD_PORT).min(1, BAD_PORT).max(65_535, BAD_PORT),
  role: z.enum(PRINTER_ROLES, 'The role must be kitchen or receipt.'),
  paperWidth: z.literal(PAPER_WIDTHS, 'The paper width must be 80 or 57.'),
  columns: z.int(BAD_COLUMNS).min(24, BAD_COLUMNS).max(64, BAD_COLUMNS).nullable(),
  fallbackId: id.nullable().optional(),
  stationIds: z.array(id, 'The stations must be a list of their ids.').max(100).optional(),
});

export const printer = z.object({
  id: z.string(),
  title: z.string(),
  host: z.string(),
  port: z.number(),
  role: z.enum(PRINTER_ROLES),
  paperWidth: z.literal(PAPER_WIDTHS),
  columns: z.number().nullable().describe('Characters on a line. Null is 48 on 80 mm paper and 32 on 57 mm'),
  status: z.enum(PRINTER_STATUSES).describe('How the last attempt to print, or to ask its status, went'),
  problem: z.string().nullable().describe('Why it is offline'),
  queued: z.number().describe('How many jobs wait'),
  unprintable: z.number().describe('How many of those could not be laid out. Later jobs pass them'),
  warning: z
    .string()
    .nullable()
    .describe('What printed badly, such as a script with no font. A test page clears it'),
  fallbackId: z
    .string()
    .nullable()
    .describe('The printer that takes its jobs once it has been offline a while'),
  standInId: z.string().nullable().describe('The printer that a till sent its jobs to, until it is back'),
  stationIds: z
    .array(z.string())
    .describe('The stations that a kitchen printer serves. With none it prints everything'),
});

export type Printer = z.output<typeof printer>;

export function columnsOf({ columns, paperWidth }: Pick<Printer, 'columns' | 'paperWidth'>): number {
  return columns ?? USUAL_COLUMNS[paperWidth];
}

/** The printer that takes over the waiting jobs of one that is removed. */
export function heirOf<P extends Pick<Printer, 'id' | 'role' | 'status' | 'fallbackId' | 'standInId'>>(
  removed: P,
  printers: readonly P[],
): P | undefined {
  const others = printers.filter((other) => other.id !== removed.id);
  const heirs = [
    ...others.filter((other) => other.id === removed.standInId || other.id === removed.fallbackId),
    ...others.filter((other) => other.role === removed.role),
  ];
  return heirs.find(({ status }) => status !== 'offline') ?? heirs[0];
}

const access = SCREEN_SCOPES.settings;
const atTheTills = [...access, ...SCREEN_SCOPES.orders];

export const printersApi = {
  list: endpoint({
    method: 'GET',
    path: '/printers',
    summary: 'The network printers, oldest first',
    access: [...access, ...RECEIPT_SCOPES],
    input: nothing,
    reply: z.array(printer),
  }),
  add: endpoint({
    method: 'POST',
    path: '/printers/add',
    summary: 'Add a network printer. The port is 9100 and the paper width the page format, unless given',
    access,
    input: details.extend({
      port: details.shape.port.nullish().transform((port) => port ?? USUAL_PORT),
      paperWidth: details.shape.paperWidth.nullish(),
      columns: details.shape.columns.optional(),
    }),
    reply: added,
  }),
  update: endpoint({
    method: 'POST',
    path: '/printers/:id/update',
    summary: 'Change a printer. Its waiting jobs follow it to a new address',
    access,
    input: details.partial(),
    reply: done,
  }),
  delete: endpoint({
    method: 'DELETE',
    path: '/printers/:id/delete',
    summary: 'Remove a printer. Its waiting jobs go to its fallback, or else to one of the same role, if any',
    access,
    input: nothing,
    reply: done,
  }),
  retry: endpoint({
    method: 'POST',
    path: '/printers/:id/retry',
    summary: 'Try a printer now, with or without a waiting job',
    access: atTheTills,
    input: nothing,
    reply: done,
  }),
  sendElsewhere: endpoint({
    method: 'POST',
    path: '/printers/:id/send-elsewhere',
    summary: "Move a printer's waiting jobs to another. New ones follow for as long as it is offline",
    access: atTheTills,
    input: z.object({ toPrinterId: id }),
    reply: done,
  }),
  discard: endpoint({
    method: 'POST',
    path: '/printers/:id/discard',
    summary: "Drop a printer's waiting jobs unprinted",
    access,
    input: nothing,
    reply: done,
  }),
  test: endpoint({
    method: 'POST',
    path: '/printers/:id/test',
    summary: 'Print a test page',
    access,
    input: nothing,
    reply: done,
  }),
};
