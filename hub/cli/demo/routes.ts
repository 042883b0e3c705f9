import type { Server } from '#core/server.ts';
import type { VirtualPrinter } from '#lan/printers/virtual/virtual-printer.ts';
import { readStore } from '#restaurant/settings/store.ts';
import { demoApi, SHEETS_SHOWN, type NumberedSheet } from '#shared/api/demo.ts';
import { slugOf, venuePath } from '#shared/venue-address.ts';
import type { DemoCloud } from './cloud.ts';
import { PAGE, serveEntrance } from './enter.ts';
import type { Simulation } from './simulation.ts';

export function demoRoutes(
  server: Server,
  simulation: Simulation,
  printer: VirtualPrinter,
  cloud: Pick<DemoCloud, 'port' | 'line'>,
): void {
  const { app, api, database } = server;
  let latest: NumberedSheet[] = [];
  printer.onSheet((sheet) => {
    latest = [{ number: (latest[0]?.number ?? 0) + 1, sheet }, ...latest].slice(0, SHEETS_SHOWN);
  });

  app.get('/', PAGE, (_request, reply) => reply.redirect('/demo'));
  app.get('/demo', PAGE, (_request, reply) => reply.sendFile('demo/index.html'));
  // Looked up each time, since a visitor may change the address in Settings.
  app.get('/demo/website', PAGE, async (_request, reply) => {
    const [tenantId] = await database.tenantIds();
    return reply.redirect(tenantId ? venuePath(slugOf(await readStore(database.reader(tenantId)))) : '/demo');
  });

  serveEntrance(server);

  api.direct(demoApi.watch, (_, { after }) =>
    Promise.resolve({
      paused: simulation.paused,
      tillId: simulation.tillId,
      sheets: latest.filter(({ number }) => number > after),
      cloud: { port: cloud.port, cut: cloud.line.isCut },
    }),
  );

  api.direct(demoApi.pause, async (_, { paused }) => {
    await simulation.setPaused(paused);
    return { message: paused ? 'Service paused.' : 'Service resumed.' };
  });

  api.direct(demoApi.cutLine, (_, { cut }) => {
    cloud.line.setCut(cut);
    return Promise.resolve({
      message: cut ? 'The line to the cloud is cut.' : 'The line to the cloud is back.',
    });
  });
}
