import { setTimeout as pause } from 'node:timers/promises';
import { until } from '../faults/until.ts';
import { openKioskLan } from '../network/kiosk-lan.ts';
import { hasNamespaces } from '../support/namespaces.ts';
import { slowest, type Figure } from './figures.ts';

const TURNS = 3;

export async function discovery(): Promise<Figure[]> {
  if (!hasNamespaces) return [];
  let close = () => {};
  const lan = openKioskLan((closeLan) => (close = closeLan));
  const screen = lan.addScreen('10.7.0.20');
  const hub = await lan.addHub('Rye and Leek', '10.7.0.2');
  const times = { started: [], unpaired: [], paired: [], moved: [], unmoved: [] } as Record<string, number[]>;

  async function timeFinding(into: number[]) {
    const from = performance.now();
    const agent = await screen.startAgent();
    times.started.push(performance.now() - from);
    if (!(await until(() => agent.output().includes('Found the hub'), { everyMs: 5 })))
      throw new Error(`The screen found no hub: ${agent.output()}`);
    into.push(performance.now() - from);
    return agent;
  }

  // The hub first makes sure of its name.
  await (await timeFinding([])).stop();
  for (let turn = 0; turn < TURNS; turn++) await (await timeFinding(times.unpaired)).stop();

  let agent = await timeFinding([]);
  const browser = await screen.launchBrowser();
  const page = await browser.newPage();
  await page.goto(agent.url);
  await hub.pair(page);
  await hub.sendTo(page, 'First dish');
  await lan.addHub('Next Door', '10.7.0.3');
  await lan.addImpostor(hub.owner, '10.7.0.66');

  async function timeOrder(into: number[], title: string, from = performance.now()) {
    await hub.sendTo(page, title);
    into.push(performance.now() - from);
  }
  for (let turn = 0; turn < TURNS; turn++) {
    await timeOrder(times.unmoved, `Still ${turn}`);
    // So that the moves fall at different moments between the agent's checks.
    await pause(turn * 700);
    const from = performance.now();
    hub.host.setAddress(`10.7.0.${100 + turn}`);
    await timeOrder(times.moved, `Moved ${turn}`, from);
  }
  await browser.close();

  for (let turn = 0; turn < TURNS; turn++) {
    await agent.stop();
    hub.host.setAddress(`10.7.0.${200 + turn}`);
    // Long enough for the hub to be advertising there.
    await pause(4000);
    agent = await timeFinding(times.paired);
  }
  close();

  const found = { unit: 'ms', floor: slowest(times.started), target: { value: 3000 } } as const;
  return [
    {
      what: 'New screen started to hub found, slowest, against the start alone',
      ours: slowest(times.unpaired),
      ...found,
    },
    {
      what: 'Paired screen started to moved hub found, past an impostor',
      ours: slowest(times.paired),
      ...found,
    },
    {
      what: "Hub's address changed to a new ticket in the kitchen, slowest, against no change",
      unit: 'ms',
      ours: slowest(times.moved),
      floor: slowest(times.unmoved),
      target: { value: 15_000 },
    },
  ];
}
