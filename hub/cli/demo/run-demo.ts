import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { reachableUrls, urlOf } from '#lan/addresses.ts';
import { openDataFolder } from '#lan/data-folder.ts';
import { newSetupCode } from '#lan/first-run.ts';
import { startVirtualPrinter } from '#lan/printers/virtual/virtual-printer.ts';
import type { DemoOptions } from '../demo.ts';
import { listen, stopOnSignal } from '../listen.ts';
import { assembleHub } from '../roles.ts';
import { startDemoCloud } from './cloud.ts';
import { HubClient } from './hub-client.ts';
import { openRestaurant, OWNER } from './open-restaurant.ts';
import { demoRoutes } from './routes.ts';
import { Simulation } from './simulation.ts';

const PRINTER_HOST = '127.0.0.1';

export async function runDemo(options: DemoOptions): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), 'servery-demo-'));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
  // Left to themselves, these signals end the process without its exit event.
  const abandon = (): never => process.exit();
  process.on('SIGTERM', abandon).on('SIGINT', abandon).on('SIGHUP', abandon);

  const { database, computer, close } = await openDataFolder(folder);
  const printer = await startVirtualPrinter({ host: PRINTER_HOST });
  const setupCode = newSetupCode();
  const server = await assembleHub({
    database,
    computer,
    setupCode,
    // Trying the demo must not sign anyone out of a real hub on the same machine.
    cookieName: 'servery_demo',
    allowHosts: [options.host, ...(options.allowHost ?? [])],
    logger: { level: 'warn' },
  });
  const simulation = new Simulation(server.app.log);
  const cloud = await startDemoCloud(folder, { host: options.host, port: options.cloudPort });
  demoRoutes(server, simulation, printer, cloud);
  const port = await listen(server.app, options);

  const [here = '', ...onNetwork] = reachableUrls(options.host, port);
  const hub = new HubClient(here);
  await openRestaurant(hub, setupCode, { host: PRINTER_HOST, port: printer.port });
  await cloud.link(hub);
  await simulation.start(hub);

  stopOnSignal(async () => {
    await simulation.stop();
    await server.app.close();
    await cloud.close();
    await printer.close();
    await close();
  });
  process.off('SIGTERM', abandon).off('SIGINT', abandon);

  console.log(
    [
      `Servery demo ready at ${urlOf(options.host, port)}`,
      '',
      `  Watch the service:    ${here}/demo`,
      ...onNetwork.map((url) => `  From another device:  ${url}/demo`),
      `  Its public pages:     ${here}/demo/website`,
      `  Its cloud:            ${reachableUrls(options.host, cloud.port)[0]}/demo`,
      `  Sample sign-in:       ${OWNER.username}, password ${OWNER.password}`,
      '  Ctrl-C ends the demo. Nothing is kept.',
      '',
    ].join('\n'),
  );
}
