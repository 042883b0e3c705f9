import type { Reader } from '#core/db/reader.ts';
import type { ReplyOf } from '#shared/api/endpoint.ts';
import type { posApi, TableInUse } from '#shared/api/pos.ts';
import { groupBy } from '#shared/group-by.ts';
import { customerBehind } from '../customers/find-customer.ts';
import { listed } from '../listed.ts';
import { expectedDuring } from '../reservations/taken-tables.ts';
import { seatedParties } from './free-table.ts';

// A table shows as reserved from this long before its party is due, since nobody could finish a meal in less.
const RESERVED_AHEAD_MS = 60 * 60 * 1000;

interface Claim {
  id: string;
  tableId: string | null;
  customerId: string | null;
  since: number;
  guests: number | null;
}

async function describe(db: Reader, claims: readonly Claim[]): Promise<TableInUse[]> {
  const byTable = groupBy(claims, (claim) => claim.tableId);
  const inUse: TableInUse[] = [];
  for (const table of await listed(db, 'diningTables')) {
    const onTable = byTable.get(table.id);
    if (!onTable) continue;
    const customer = await customerBehind(db, onTable.find((claim) => claim.customerId) ?? onTable[0]);
    inUse.push({
      id: onTable[0].id,
      tableId: table.id,
      area: table.floor,
      customerId: customer?.phone ?? null,
      customerName: customer?.name ?? null,
      since: Math.min(...onTable.map((claim) => claim.since)),
      guests: onTable.findLast((claim) => claim.guests)?.guests ?? undefined,
    });
  }
  return inUse;
}

/** A table is occupied while a party is seated at it or it has an open order. Nothing else stores that. */
export async function tablesInUse(db: Reader): Promise<ReplyOf<typeof posApi.occupiedTables>> {
  const orders = await db
    .selectFrom('orders')
    .select(['id', 'tableId', 'customerId', 'guests', 'placedAt as since'])
    .where('closedAt', 'is', null)
    .orderBy('placedAt')
    .execute();
  const due = await expectedDuring(db, { startsAt: db.now, endsAt: db.now + RESERVED_AHEAD_MS + 1 });
  const claimsOf = (parties: typeof due): Claim[] =>
    parties.flatMap((party) =>
      party.tableIds.map((tableId) => ({
        ...party,
        tableId,
        since: party.seatedAt ?? party.startsAt,
        guests: party.peopleCount,
      })),
    );

  const tables = await describe(db, [...claimsOf(await seatedParties(db)), ...orders]);
  const reserved = await describe(db, claimsOf(due));
  return {
    success: true,
    tables,
    reserved: reserved.filter(({ tableId }) => !tables.some((table) => table.tableId === tableId)),
  };
}
