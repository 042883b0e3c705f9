import { isDeepStrictEqual } from 'node:util';
import { stampOf } from '#core/changes/stamps.ts';
import { groupBy } from '#shared/group-by.ts';
import { addedTwice } from '#sync/conflicts/wording.ts';
import type { Fields, Held, Worktop } from './worktop.ts';

// One phone, or one username, entered at both ends while they were apart. Whichever end sees both keeps the same
// one, and says so with ordinary edits. So it does no harm when both do.

const PEOPLE = {
  customers: { key: 'phoneKey', details: ['name', 'email', 'gender', 'birthDate'] },
  users: {
    key: 'username',
    details: ['name', 'designation', 'scopes', 'phone', 'email', 'passwordHash', 'pin'],
  },
} as const;

type People = keyof typeof PEOPLE;

export interface Twinning {
  ownerId: string | null;
  /** The owner's password here is the cloud account's, which nothing from a hub may change. */
  isCloud: boolean;
}

const isThere = ({ now }: Held): boolean => now?.archivedAt === null;

async function loadNamesakes(worktop: Worktop, table: People): Promise<void> {
  const { key } = PEOPLE[table];
  const names = rowsOf(worktop, table)
    .filter((held) => isThere(held) && held.now?.[key] !== held.before?.[key])
    .map(({ now }) => String(now?.[key]));
  if (names.length === 0) return;
  const rows = await worktop.db
    .selectFrom(table)
    .select('id')
    .where(key, 'in', names)
    .where('archivedAt', 'is', null)
    .execute();
  await worktop.load(rows.map(({ id }) => ({ tableName: table, rowId: id })));
}

function rowsOf(worktop: Worktop, table: People): Held[] {
  return worktop.all(table).map((row) => worktop.held(row));
}

/** The owner, else an admin, else the first made. */
function firstOf(twins: readonly Held[], ownerId: string | null): Held | undefined {
  const rank = ({ rowId, now }: Held): string =>
    `${Number(rowId !== ownerId)}${Number(now?.role !== 'admin')}${rowId}`;
  return twins.toSorted((a, b) => (rank(a) < rank(b) ? -1 : 1))[0];
}

/** Of two details the later stands, and any stands against none. The owner keeps each end's own password. */
function detailsToKeep(table: People, gone: Held, kept: Held, { ownerId, isCloud }: Twinning): Fields {
  const { lastSeen } = gone;
  const { now } = kept;
  // Or a cashier's password could come to open an admin's account.
  if (!lastSeen || !now || lastSeen.row.role !== now.role) return {};
  const isBetter = (field: string): boolean => {
    if (field === 'passwordHash' && kept.rowId === ownerId) return !isCloud;
    return now[field] === null || stampOf(lastSeen.stamps, field) > stampOf(kept.stamps, field);
  };
  const details = PEOPLE[table].details.map((field) => [field, lastSeen.row[field]] as const);
  return Object.fromEntries(
    details.filter(
      ([field, value]) => value !== null && !isDeepStrictEqual(value, now[field]) && isBetter(field),
    ),
  );
}

async function mergeIn(worktop: Worktop, table: People, twinning: Twinning): Promise<void> {
  await loadNamesakes(worktop, table);
  const present = rowsOf(worktop, table).filter(isThere);
  for (const twins of groupBy(present, ({ now }) => now?.[PEOPLE[table].key]).values()) {
    const first = firstOf(twins, twinning.ownerId);
    for (const twin of twins) {
      if (!first || twin === first) continue;
      worktop.edit(twin, { archivedAt: worktop.db.now, mergedInto: first.rowId });
      // The owner who has just linked the two knows that they are at both ends.
      if (first.rowId !== twinning.ownerId) worktop.findings.push(addedTwice(first, twin.rowId));
    }
  }

  // Also those that the other end merged: it may not have had the latest details.
  for (const gone of rowsOf(worktop, table)) {
    const rowId = gone.now?.mergedInto;
    if (!gone.lastSeen || typeof rowId !== 'string') continue;
    await worktop.load([{ tableName: table, rowId }]);
    const kept = worktop.held({ tableName: table, rowId });
    if (isThere(kept)) worktop.edit(kept, detailsToKeep(table, gone, kept, twinning));
  }
}

export async function mergeTwins(worktop: Worktop, twinning: Twinning): Promise<void> {
  await mergeIn(worktop, 'customers', twinning);
  await mergeIn(worktop, 'users', twinning);
}
