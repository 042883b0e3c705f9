import { WHY_NOT_SELLING } from '#core/db/not-selling.ts';
import { noticeFrame } from '#core/live/audience.ts';
import type { Server } from '#core/server.ts';
import type { Trouble } from '#shared/api/troubles.ts';
import { readLink } from './link-record.ts';
import type { Uplink } from './uplink.ts';

const AT_MOST_EVERY_MS = 250;

const REVOKED =
  'This hub was revoked in the cloud. It goes on selling, but nothing reaches the cloud any more.';

export interface TroubleBoard {
  raise: (kind: 'cloud', level: Trouble['level'], message: string) => void;
  clear: (kind: 'cloud') => void;
}

/** Being offline is no trouble: the restaurant is not to notice. Being replaced or revoked is. */
export function tellStaff({ app, database, audience }: Server, uplink: Uplink, troubles: TroubleBoard): void {
  const changed = noticeFrame({ type: 'changed', topics: ['sync'] });
  let timer: NodeJS.Timeout | undefined;
  let telling = Promise.resolve();
  let isClosed = false;

  async function tell(): Promise<void> {
    timer = undefined;
    const [tenantId] = await database.tenantIds();
    const db = database.reader(tenantId ?? '');
    const link = await readLink(db);
    if (!link) return;
    if ((await db.tenant()).notSelling === 'replaced')
      troubles.raise('cloud', 'urgent', WHY_NOT_SELLING.replaced);
    else if (link.standing === 'revoked') troubles.raise('cloud', 'warning', REVOKED);
    else troubles.clear('cloud');
    for (const screen of audience.screensOf(db.tenantId))
      if (screen.subscription.view === 'office') screen.send(changed);
  }
  const soon = (): void => {
    if (isClosed) return;
    timer ??= setTimeout(() => {
      telling = tell().catch((err: unknown) =>
        app.log.error({ err }, 'Could not show the state of the link'),
      );
    }, AT_MOST_EVERY_MS);
  };

  uplink.on('change', soon);
  // With no line, each change adds to those waiting.
  database.onCommit(({ changes }) => {
    if (changes.length > 0 && !uplink.call && uplink.problem !== null) soon();
  });
  app.addHook('onClose', async () => {
    isClosed = true;
    clearTimeout(timer);
    await telling;
  });
}
