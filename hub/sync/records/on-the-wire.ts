import * as z from 'zod';
import { TABLE_KINDS, type LoggedTable, type Write } from '#core/db/tables.ts';
import { addressOf, hashOfPhoto, readAddress } from '#restaurant/photos/album.ts';
import type { SentChange } from '#sync/protocol.ts';
import { isSynced, ROW_SCHEMAS, rowId } from './row-schemas.ts';

/** A change that is fit to merge. */
export interface Checked extends Write {
  tableName: LoggedTable;
}

export type Reading =
  /** `inPart`: it also has fields that only a later release knows. */
  | { verdict: 'fit'; change: Checked; inPart: boolean }
  | { verdict: 'unknown' }
  | { verdict: 'unfit'; reason: string };

/** The rest are archived, and much would break without them. */
const DELETABLE: readonly LoggedTable[] = ['enquiries', 'photos', 'pours', 'reservations', 'stockMovements'];

const kinds = z.enum(['insert', 'update', 'delete']);

/** A photo travels under its hash, since its address holds the tenant's id. */
export function toSent({ tableName, rowId: id, kind, fields }: Write): SentChange {
  const { image, bytes } = fields;
  const hash = typeof image === 'string' && readAddress(image)?.hash;
  return {
    table: tableName,
    id,
    kind,
    fields: {
      ...fields,
      ...(hash && { image: hash }),
      ...(Buffer.isBuffer(bytes) && { bytes: bytes.toString('base64') }),
    },
  };
}

const editSchemas = new Map<LoggedTable, z.ZodType<Write['fields']>>();

function schemaFor(table: LoggedTable, kind: Write['kind']): z.ZodType<Write['fields']> {
  const whole: z.ZodObject = ROW_SCHEMAS[table];
  if (kind === 'insert') return whole;
  const edit = editSchemas.get(table) ?? whole.partial();
  editSchemas.set(table, edit);
  return edit;
}

const unfit = (reason: string): Reading => ({ verdict: 'unfit', reason });

export function readSent(tenantId: string, sent: SentChange): Reading {
  const { table, id } = sent;
  const kind = kinds.safeParse(sent.kind).data;
  if (Object.hasOwn(TABLE_KINDS, table) && !isSynced(table)) return unfit('Such records never travel');
  if (!isSynced(table) || !kind) return { verdict: 'unknown' };
  if (!rowId.safeParse(id).success) return unfit('Its id is not valid');
  if (kind === 'delete' && TABLE_KINDS[table] === 'shared' && !DELETABLE.includes(table))
    return unfit('Such a record is never deleted');

  const parsed = schemaFor(table, kind).safeParse(sent.fields);
  if (!parsed.success) {
    const { path = [], message = '' } = parsed.error.issues[0] ?? {};
    return unfit(`${z.core.toDotPath(path)}: ${message}`);
  }
  // A default is for a new row. In an edit it would undo what the sender never touched.
  const fields =
    kind === 'insert'
      ? parsed.data
      : Object.fromEntries(Object.entries(parsed.data).filter(([name]) => name in sent.fields));
  const { image, bytes } = fields;
  if (Buffer.isBuffer(bytes) && hashOfPhoto(bytes) !== id) return unfit('The photo is damaged');
  if (typeof image === 'string' && !image.startsWith('/')) fields.image = addressOf(tenantId, image);
  const inPart = Object.keys(sent.fields).some((name) => !Object.hasOwn(fields, name));
  return { verdict: 'fit', change: { tableName: table, rowId: id, kind, fields }, inPart };
}
