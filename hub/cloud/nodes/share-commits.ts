import * as z from 'zod';
import { DatabaseAway } from '#core/db/engine.ts';
import { isTable, TABLE_KINDS, type TableName, type Write } from '#core/db/tables.ts';
import type { Server } from '#core/server.ts';
import type { Peers } from './peers.ts';

/** Written with nearly every command, and followed by no one. */
const UNFOLLOWED: readonly TableName[] = ['replies', 'rollUps', 'logCursors', 'stamps', 'inboxes'];

const committed = z.object({
  tenantId: z.string(),
  marks: z.array(
    z.object({ tableName: z.string(), rowId: z.string(), kind: z.enum(['insert', 'update', 'delete']) }),
  ),
});

const isMarked = ({ tableName }: Write): boolean =>
  TABLE_KINDS[tableName] === 'local' && !UNFOLLOWED.includes(tableName);

/**
 * Wakes the other nodes after each commit, and is woken by them. A NOTIFY inside the command's transaction
 * would be surer, but PostgreSQL makes all such transactions commit one at a time.
 */
export function shareCommits({ app, database }: Server, peers: Peers): void {
  const { feed } = database;
  const failed = (err: unknown): void => {
    // The restaurant stays behind, so the next sweep tries again.
    if (!(err instanceof DatabaseAway)) app.log.error({ err }, 'Could not catch up with the other nodes');
  };

  const say = peers.talkOf('committed', committed, ({ tenantId, marks }) => {
    const known = marks.flatMap(({ tableName, ...mark }) =>
      isTable(tableName) ? { ...mark, tableName } : [],
    );
    feed.catchUp(tenantId, known).catch(failed);
  });
  database.onCommit(({ db, writes, changes, elsewhere }) => {
    if (elsewhere) return;
    const marks = writes.filter(isMarked);
    if (changes.length > 0 || marks.length > 0) say({ tenantId: db.tenantId, marks });
  });

  /** One query finds the watched restaurants that are behind. They go one by one, to leave the pool to orders. */
  async function sweep(): Promise<void> {
    const watched = feed.watched();
    if (watched.length === 0) return;
    const tenants = await database.acrossRestaurants
      .selectFrom('tenants')
      .select(['id', 'seq'])
      .where((eb) => eb('id', '=', eb.fn.any(eb.val(watched))))
      .execute();
    for (const { id, seq } of tenants) if (feed.isBehind(id, seq)) await feed.catchUp(id).catch(failed);
  }

  let sweeping: Promise<void> | null = null;
  const startSweep = (): void => {
    sweeping ??= sweep()
      .catch(failed)
      .finally(() => (sweeping = null));
  };
  peers.on('beat', startSweep);
  peers.on('missed', () => {
    feed.doubtEverything();
    startSweep();
  });
  app.addHook('onClose', async () => {
    await sweeping;
  });
}
