import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { chromium, type Page } from 'playwright';
import { HEARTBEAT_MS } from '#shared/live/protocol.ts';
import { startProxy } from '../faults/proxy.ts';
import { launchOptions } from '../support/chromium.ts';
import { signUp } from '../support/owner.ts';
import { startHubProgram } from '../support/program.ts';
import { benchFolder } from './contenders.ts';
import { slowest, type Figure } from './figures.ts';
import { openScreen } from './tap-to-paint.ts';

const SCREENS = ['kitchen', 'board', 'customer'];
const SILENT_SECONDS = [0, 5, 30];
// The longest is enough for Chromium's own back-off to reach its limit, were every attempt a socket.
const OFF_SECONDS = [2, 20, 100];

/** The milliseconds until each screen's banner has come, or gone. */
function untilBanner(pages: Page[], isShown: boolean) {
  const from = performance.now();
  return Promise.all(
    pages.map(async (page) => {
      await page.waitForFunction(
        (wanted) => document.body.textContent.includes('Not connected to the hub') === wanted,
        isShown,
        { polling: 20, timeout: 60_000 },
      );
      return performance.now() - from;
    }),
  );
}

export async function hubReturn(): Promise<Figure[]> {
  const data = join(benchFolder(), 'hub');
  let hub = await startHubProgram(data);
  const { port } = new URL(hub.url);
  const owner = await signUp(hub.url);
  await owner.post('/tills/register');
  const line = await startProxy(Number(port));
  const browser = await chromium.launch(launchOptions);
  const pages: Page[] = [];
  for (const name of SCREENS) pages.push(await openScreen(browser, `${line.url}/${name}/`, owner.cookie));
  const times = { noticed: [], afterSilence: [], afterRestart: [], bare: [] } as Record<string, number[]>;

  async function timeReturn(into: number[]) {
    into.push(...(await untilBanner(pages, false)));
    const from = performance.now();
    (await owner.listen()).socket.close();
    times.bare.push(performance.now() - from);
  }

  await pause(HEARTBEAT_MS);
  for (const seconds of SILENT_SECONDS) {
    // Just after a screen has been heard from is the worst moment to go silent.
    await owner.post('/settings/store-setting', { storeName: `Silent for ${seconds} s` });
    await pause(200);
    line.halfOpen({ newToo: true });
    times.noticed.push(...(await untilBanner(pages, true)));
    await pause(seconds * 1000);
    line.heal();
    await timeReturn(times.afterSilence);
  }
  for (const seconds of OFF_SECONDS) {
    await hub.stop('SIGKILL');
    await untilBanner(pages, true);
    await pause(seconds * 1000);
    hub = await startHubProgram(data, port);
    await timeReturn(times.afterRestart);
  }
  await browser.close();
  await Promise.all([line.close(), hub.stop()]);

  const back = { unit: 'ms', floor: slowest(times.bare), target: { value: 6000 } } as const;
  return [
    {
      what: 'Half-open line to banner, slowest screen, against one heartbeat',
      unit: 'ms',
      ours: slowest(times.noticed),
      floor: { value: HEARTBEAT_MS },
      target: { value: 10_000 },
    },
    { what: 'Silent line healed to live, slowest screen', ours: slowest(times.afterSilence), ...back },
    { what: 'Restarted hub ready to live, slowest screen', ours: slowest(times.afterRestart), ...back },
  ];
}
