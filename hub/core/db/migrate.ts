import { sql } from 'kysely';
import { CannotStart } from '../cannot-start.ts';
import { ifThereIsRoom } from '../disk-full.ts';
import type { Engine } from './engine.ts';
import { service } from './migrations/001-service.ts';
import { offlineSales } from './migrations/002-offline-sales.ts';
import { restores } from './migrations/003-restores.ts';
import { clockSettings } from './migrations/004-clock-settings.ts';
import { printers } from './migrations/005-printers.ts';
import { hubKeys } from './migrations/006-hub-keys.ts';
import { pairedScreens } from './migrations/007-paired-screens.ts';
import { pins } from './migrations/008-pins.ts';
import { sync } from './migrations/009-sync.ts';
import { billing } from './migrations/010-billing.ts';
import { accounts } from './migrations/011-accounts.ts';
import { publicNames } from './migrations/012-public-names.ts';
import { onlineBooking } from './migrations/013-online-booking.ts';
import { website } from './migrations/014-website.ts';
import { webhooks } from './migrations/015-webhooks.ts';
import { fullService } from './migrations/016-full-service.ts';
import { stations } from './migrations/017-stations.ts';
import { menuDepth } from './migrations/018-menu-depth.ts';
import { writeOffs } from './migrations/019-write-offs.ts';
import { shifts } from './migrations/020-shifts.ts';
import { shares } from './migrations/021-shares.ts';
import { floor } from './migrations/022-floor.ts';
import { shareEpochs } from './migrations/023-share-epochs.ts';
import { paymentsByDay } from './migrations/024-payments-by-day.ts';
import { briefSqlitePlanner } from './planner.ts';

/** The few words in which the engines' SQL differs. */
export interface Spelling {
  blob: string;
  /** Stores rows in primary-key order, which saves SQLite an index to write on every commit. */
  clustered: string;
}

export type Migration = (spelling: Spelling) => string[];

/** Numbered from 1 by position. Forward only: a released one is never edited, moved or removed. */
export const MIGRATIONS: readonly Migration[] = [
  service,
  offlineSales,
  restores,
  clockSettings,
  printers,
  hubKeys,
  pairedScreens,
  pins,
  sync,
  billing,
  accounts,
  publicNames,
  onlineBooking,
  website,
  webhooks,
  fullService,
  stations,
  menuDepth,
  writeOffs,
  shifts,
  shares,
  floor,
  shareEpochs,
  paymentsByDay,
];

const SPELLINGS: Record<Engine['kind'], Spelling> = {
  sqlite: { blob: 'blob', clustered: 'without rowid' },
  postgres: { blob: 'bytea', clustered: '' },
};

const MIGRATION_LOCK = 0x5e7e77;

async function versionOf(kysely: Engine['kysely']): Promise<number> {
  await sql`create table if not exists migrations (number integer not null primary key, applied_at bigint not null)`.execute(
    kysely,
  );
  const latest = await kysely
    .selectFrom('migrations')
    .select('number')
    .orderBy('number', 'desc')
    .executeTakeFirst();
  return latest?.number ?? 0;
}

/** Brings the database up to date in one transaction, after a backup. Kysely's own migrator uses none on SQLite. */
export async function migrate(engine: Engine, migrations = MIGRATIONS): Promise<void> {
  if (engine.backUp) {
    const version = await versionOf(engine.kysely);
    if (version > 0 && version < migrations.length) await engine.backUp(`before-migration-${version + 1}`);
  }
  await engine.kysely.transaction().execute(async (transaction) => {
    // Several servers may start on one PostgreSQL at once.
    if (engine.kind === 'postgres')
      await sql`select pg_advisory_xact_lock(${MIGRATION_LOCK})`.execute(transaction);
    const version = await versionOf(transaction);
    if (version > migrations.length) {
      throw new CannotStart(
        `This database is from a newer release of Servery (format ${version}; this release reads up to ${migrations.length}). ` +
          'Nothing was changed. Upgrade Servery to open it.',
      );
    }
    for (const [index, migration] of [...migrations.entries()].slice(version)) {
      for (const statement of migration(SPELLINGS[engine.kind]))
        await sql.raw(statement).execute(transaction);
      await transaction
        .insertInto('migrations')
        .values({ number: index + 1, appliedAt: Date.now() })
        .execute();
    }
  });
  // On a full disk, the statistics of the last start will do.
  if (engine.kind === 'sqlite') await ifThereIsRoom(briefSqlitePlanner(engine.kysely));
}
