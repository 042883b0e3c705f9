import { isDeepStrictEqual } from 'node:util';
import type { TableName } from '#core/db/tables.ts';
import { groupBy } from '#shared/group-by.ts';
import type { Told } from '../books.ts';
import type { Copy } from '../copies.ts';
import type { Edits, End } from '../ledger.ts';

export interface LinkState {
  online: boolean;
  pending: number;
  waitingForHub: number;
}

/** These tables hold the same rows at both ends, once each and field for field. */
export function* checkCopies(
  tables: readonly TableName[],
  { hub, cloud }: Record<End, Copy>,
): Generator<string> {
  if (tables.every((table) => !hub[table]?.length)) yield 'The hub has no such rows, which proves nothing.';
  for (const table of tables) {
    const unseen = groupBy(cloud[table] ?? [], ({ id }) => id);
    for (const row of hub[table] ?? []) {
      const [copy, ...more] = unseen.get(row.id) ?? [];
      unseen.delete(row.id);
      if (!copy) yield `The cloud lacks ${table} ${row.id}.`;
      if (more.length > 0) yield `The cloud has ${table} ${row.id} ${more.length + 1} times.`;
      for (const field of Object.keys(copy ?? {})) {
        if (isDeepStrictEqual(row[field], copy[field])) continue;
        const [here, there] = [row[field], copy[field]].map((value) => JSON.stringify(value));
        yield `${table} ${row.id} has ${field} ${here} at the hub, but ${there} in the cloud.`;
      }
    }
    for (const [id] of unseen) yield `The hub lacks ${table} ${id}.`;
  }
}

/** Each node reports what the hub reports, and lists the same invoices. */
export function* checkReports(hub: Told, nodes: readonly Told[]): Generator<string> {
  for (const [index, { report, invoices }] of nodes.entries()) {
    if (!isDeepStrictEqual(report, hub.report))
      yield `Node ${index + 1} reports ${JSON.stringify(report)}, the hub ${JSON.stringify(hub.report)}.`;
    if (!isDeepStrictEqual(invoices, hub.invoices))
      yield `Node ${index + 1} lists ${invoices.length} invoices that are not the hub's ${hub.invoices.length}.`;
  }
}

/** Two ends could agree by both losing an edit, so one of them is also held to what the managers were told. */
export function* checkEdits({ titles, phones, bookings, deleted }: Edits, copy: Copy): Generator<string> {
  if (titles.size === 0 || phones.size === 0) yield 'The managers saved too little, which proves nothing.';
  for (const [id, lastSaved] of titles) {
    const { title } = copy.menuItems?.find((item) => item.id === id) ?? {};
    if (!Object.values(lastSaved).includes(title))
      yield `A dish is called ${title}, though the last titles saved were ${JSON.stringify(lastSaved)}.`;
  }
  const onFile = (copy.customers ?? []).filter(({ archivedAt }) => archivedAt === null);
  const byPhone = groupBy(onFile, ({ phone }) => phone);
  for (const phone of phones) {
    const count = byPhone.get(phone)?.length ?? 0;
    if (count > 1 || (count === 0 && !deleted.has(phone)))
      yield `${count} customers have the phone ${phone}.`;
  }
  const booked = new Set(copy.reservations?.map(({ id }) => id));
  for (const id of bookings) if (!booked.has(id) && !deleted.has(id)) yield `Reservation ${id} is lost.`;
}

/** Nothing waits at either end, and neither turned anything away. */
export function* checkLink(link: LinkState, copies: Record<End, Copy>): Generator<string> {
  if (!link.online) yield 'The hub is not online.';
  if (link.pending > 0) yield `${link.pending} changes still wait for the cloud.`;
  if (link.waitingForHub > 0) yield `${link.waitingForHub} changes still wait for the hub.`;
  for (const [end, { setAside = [], conflicts = [] }] of Object.entries(copies)) {
    for (const { reason } of setAside) yield `The ${end} has set a change aside: ${reason}`;
    for (const { kind, message } of conflicts)
      if (['rejected', 'paidTwice', 'twoHubs'].includes(kind))
        yield `The ${end} has flagged ${kind}: ${message}`;
  }
}
