import { execFileSync } from 'node:child_process';
import { setTimeout as pause } from 'node:timers/promises';
import { plugInPrinter } from '../support/printer.ts';
import { startContenders } from './contenders.ts';
import type { Figure } from './figures.ts';
import { orderTimer } from './order-latency.ts';

const ORDERS = 100;
const IDLE_MS = 20_000;

export function residentMegabytes(pid: number) {
  return {
    value: (Number(execFileSync('ps', ['-o', 'rss=', '-p', String(pid)], { encoding: 'utf8' })) * 1024) / 1e6,
  };
}

/** Idle as between two rushes: set up, signed in, screens connected, and some orders served and printed. */
export async function idleMemory(): Promise<Figure[]> {
  const { hub, floor, owner, order, messageBytes, stop } = await startContenders();
  // With the graphics library used too: this title prints as a picture.
  const printer = await plugInPrinter(owner, { role: 'kitchen' });
  await owner.send([(await owner.addItem({ title: 'पनीर टिक्का', price: 9 })).id]);
  const senders = [
    await orderTimer(hub.url, owner.cookie, order),
    await orderTimer(floor.url, '', order, `?bytes=${messageBytes}`),
  ];
  for (const send of senders) for (let count = 0; count < ORDERS; count++) await send();
  await pause(IDLE_MS);
  const [ours, bare] = [residentMegabytes(hub.pid), residentMegabytes(floor.pid)];
  await stop();
  await printer.switchOff();
  return [{ what: 'Resident memory, idle', unit: 'MB', ours, floor: bare, target: { value: 150 } }];
}
