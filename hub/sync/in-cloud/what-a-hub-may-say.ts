import { STAND_IN } from '#core/changes/stamps.ts';
import type { Reader } from '#core/db/reader.ts';
import { TABLE_KINDS, type HubRow, type LoggedTable } from '#core/db/tables.ts';
import { cleanText } from '#shared/api/fields.ts';
import { groupBy } from '#shared/group-by.ts';
import type { SentChange, Transaction } from '#sync/protocol.ts';
import { isSynced, ROW_SCHEMAS } from '#sync/records/row-schemas.ts';

type Screening = (change: SentChange) => (SentChange & { standsIn?: true })[];

/** What lets the owner into the cloud. The hub keeps a password of its own for them. */
const OWNERS_ALONE = ['username', 'passwordHash', 'role', 'screenRole', 'archivedAt', 'mergedInto'];

/** What a former hub added to these is still true. To the rest it adds only what its sales refer to, archived. */
const STILL_TRUE: readonly LoggedTable[] = ['audit', 'customers', 'reservations', 'stocks', 'stockMovements'];

function sparing(ownerId: string | null): Screening {
  return (change) => {
    if (change.table !== 'users' || change.id !== ownerId) return [change];
    const fields = Object.entries(change.fields).filter(([field]) => !OWNERS_ALONE.includes(field));
    return fields.length > 0 ? [{ ...change, kind: 'update', fields: Object.fromEntries(fields) }] : [];
  };
}

/** A former hub hands in its sales, and the records that they refer to. It changes nothing else. */
async function handingIn(db: Reader, changes: readonly SentChange[]): Promise<Screening> {
  const known = new Set<string>();
  for (const [table, ofTable] of groupBy(changes, (change) => change.table)) {
    if (!isSynced(table) || TABLE_KINDS[table] === 'service') continue;
    const ids = ofTable.map(({ id }) => cleanText(id));
    for (const { id } of await db.findEach(table, ids)) known.add(`${table} ${id}`);
  }
  return (change) => {
    const { table, id, kind, fields } = change;
    if (kind === 'delete') return [];
    if (!isSynced(table) || TABLE_KINDS[table] === 'service') return [change];
    if (kind !== 'insert' || known.has(`${table} ${cleanText(id)}`)) return [];
    if (STILL_TRUE.includes(table)) return [change];
    const archived = { ...change, fields: { ...fields, archivedAt: fields.archivedAt ?? db.now } };
    return 'archivedAt' in ROW_SCHEMAS[table].shape ? [{ ...archived, standsIn: true }] : [];
  };
}

export async function whatAHubMaySay(
  db: Reader,
  hub: HubRow,
  transactions: readonly Transaction[],
): Promise<Transaction[]> {
  const screen =
    hub.standing === 'linked'
      ? sparing((await db.tenant()).ownerId)
      : await handingIn(
          db,
          transactions.flatMap(({ changes }) => changes),
        );
  return transactions.flatMap(({ stamp, epoch: claimed, changes }) => {
    const epoch = Math.min(claimed, hub.epoch);
    const said = changes.flatMap(screen);
    return [
      { stamp: STAND_IN, epoch, changes: said.filter(({ standsIn }) => standsIn) },
      { stamp, epoch, changes: said.filter(({ standsIn }) => !standsIn) },
    ].filter((part) => part.changes.length > 0);
  });
}
