import type { Server } from '#core/server.ts';
import { healthApi } from '#shared/api/health.ts';
import { clockTrouble } from './clock-trouble.ts';
import { DiskWatch } from './disk-watch.ts';
import type { HubClock } from './hub-clock.ts';
import { RollCall } from './roll-call.ts';
import { recordSetting, setClock } from './set-clock.ts';
import type { Troubles } from './troubles.ts';

const LOOK_EVERY_MS = 1000;

/** What there is to watch. A hub that is given neither takes its database's clock on trust, and knows of no disk. */
export interface Computer {
  folder?: string;
  clock?: HubClock;
}

/** Keeps an eye on the disk, the clock and the screens, and tells the owner what it sees. */
export function watchHealth(server: Server, troubles: Troubles, { folder, clock }: Computer): void {
  const { app, api, database, audience, chores } = server;
  const disk = new DiskWatch(database, troubles, folder);
  const rollCall = new RollCall(audience);

  function lookAtClock(): void {
    const doubt = clock?.doubt();
    const trouble = doubt && clockTrouble(doubt);
    if (trouble) troubles.raise('clock', trouble.level, trouble.message);
    else troubles.clear('clock');
  }

  app.addHook('onReady', async () => {
    lookAtClock();
    await disk.look().catch((err: unknown) => app.log.error({ err }, 'Could not look at the disk'));
  });
  chores.add({
    name: 'look at the clock, the screens and the disk',
    everyMs: LOOK_EVERY_MS,
    run(tenantId) {
      lookAtClock();
      rollCall.take(database.reader(tenantId));
      return disk.look();
    },
  });

  api.read(healthApi.screens, ({ db }) => rollCall.list(db));
  api.direct(healthApi.computer, async () => ({
    disk: await disk.room(),
    hubTime: database.clock(),
    computerTime: clock?.computerNow() ?? database.clock(),
  }));
  api.preparedCommand(
    healthApi.setClock,
    ({ now }) => {
      const setting = setClock(clock, now);
      lookAtClock();
      return Promise.resolve(setting);
    },
    recordSetting,
  );
}
