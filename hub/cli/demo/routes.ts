import type { Server } from '#core/server.ts';
import type { VirtualPrinter } from '#lan/printers/virtual/virtual-printer.ts';
import { demoApi, SHEETS_SHOWN, type NumberedSheet } from '#shared/api/demo.ts';
import { Refusal } from '#shared/refusal.ts';
import { OWNER } from './open-restaurant.ts';
import type { Simulation } from './simulation.ts';

const PAGE = { schema: { hide: true }, config: { access: 'public' } } as const;

export function demoRoutes(
  { app, api, database, sessions }: Server,
  simulation: Simulation,
  printer: VirtualPrinter,
): void {
  let latest: NumberedSheet[] = [];
  printer.onSheet((sheet) => {
    latest = [{ number: (latest[0]?.number ?? 0) + 1, sheet }, ...latest].slice(0, SHEETS_SHOWN);
  });

  app.get('/', PAGE, (_request, reply) => reply.redirect('/demo'));
  app.get('/demo', PAGE, (_request, reply) => reply.sendFile('demo/index.html'));

  api.direct(demoApi.enter, async ({ request, reply }) => {
    const [owner] = await database.directory.usersNamed(OWNER.username, 1);
    if (!owner) throw new Refusal(409, 'The sample restaurant is not open.');
    await sessions.start(owner, request, reply);
    return { message: 'Welcome to the sample restaurant.' };
  });

  api.direct(demoApi.watch, (_, { after }) =>
    Promise.resolve({
      paused: simulation.paused,
      tillId: simulation.tillId,
      sheets: latest.filter(({ number }) => number > after),
    }),
  );

  api.direct(demoApi.pause, async (_, { paused }) => {
    await simulation.setPaused(paused);
    return { message: paused ? 'Service paused.' : 'Service resumed.' };
  });
}
