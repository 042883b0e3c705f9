import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { Agent, request } from 'node:http';
import { text } from 'node:stream/consumers';
import { setTimeout as pause } from 'node:timers/promises';
import { v7 as uuid } from 'uuid';
import { WebSocket } from 'ws';
import { plugInPrinter } from '../support/printer.ts';
import { linkToNewCloud } from './cloud.ts';
import { startContenders } from './contenders.ts';
import { inTurns, summarise, type Figure } from './figures.ts';
import { sized } from './size.ts';

const SCREENS = 50;
// Orders do not arrive back to back, and neither server should be timed while it finishes the last one.
const GAP_MS = 5;
const SENT = `Order sent to the last of ${SCREENS} screens`;
const NEW_ORDER = '{"type":"new_order"';

/** Connects the screens. The result sends one order and resolves to the milliseconds until the last screen had it. */
export async function orderTimer(url: string, cookie: string, order: object, query = '') {
  let waitingFor = 0;
  let allHaveIt = (_at: number) => {};
  for (let count = 0; count < SCREENS; count++) {
    const socket = new WebSocket(`${url.replace('http', 'ws')}/api/v1/live`, { headers: { cookie } });
    await once(socket, 'message');
    socket.on('error', () => undefined);
    socket.on('message', (data: Buffer) => {
      if (data.toString('latin1', 0, NEW_ORDER.length) === NEW_ORDER && --waitingFor === 0)
        allHaveIt(performance.now());
    });
  }
  // Not fetch, whose own cost would be added to both sides and flatter the ratio.
  const agent = new Agent({ keepAlive: true });
  return async () => {
    await pause(GAP_MS);
    waitingFor = SCREENS;
    const received = new Promise<number>((resolve) => (allHaveIt = resolve));
    const body = JSON.stringify({ ...order, orderId: uuid() });
    const headers = { cookie, 'content-type': 'application/json', 'idempotency-key': randomUUID() };
    const sentAt = performance.now();
    const [response] = await once(
      request(`${url}/api/v1/pos/create-order${query}`, { method: 'POST', agent, headers }).end(body),
      'response',
    );
    const reply = await text(response);
    if (response.statusCode !== 200) throw new Error(reply);
    return (await received) - sentAt;
  };
}

async function startTimers() {
  const contenders = await startContenders();
  const { hub, floor, owner, order, messageBytes } = contenders;
  const timers = {
    ours: await orderTimer(hub.url, owner.cookie, order),
    floor: await orderTimer(floor.url, owner.cookie, order, `?bytes=${messageBytes}`),
  };
  return { ...contenders, timers };
}

function figureOf(
  what: string,
  taken: Record<'ours' | 'floor', number[][]>,
  percent: number,
  ratio?: number,
): Figure {
  const [ours, floor] = [summarise(taken.ours, percent), summarise(taken.floor, percent)];
  return { what, unit: 'ms', ours, floor, target: ratio ? { ratio } : undefined };
}

export async function orderLatency(): Promise<Figure[]> {
  const { owner, timers, stop } = await startTimers();
  const plain = await inTurns(timers, { turns: 10, samples: 200 });
  const printer = await plugInPrinter(owner, { role: 'kitchen' });
  const printing = await inTurns(timers, { turns: 5, samples: 100 });
  await stop();
  await printer.switchOff();
  return [
    figureOf(`${SENT}, median`, plain, 50, 2),
    figureOf(`${SENT}, p99`, plain, 99, 3),
    figureOf('The same median with a kitchen printer, which the floor lacks', printing, 50),
  ];
}

/** The floor has no cloud to tell. */
export async function linkedOrderLatency(): Promise<Figure[]> {
  const { owner, timers, stop } = await startTimers();
  const cloud = await linkToNewCloud(owner);
  const level = await inTurns(timers, { turns: 5, samples: sized(200) });
  cloud.giveWay();
  const apart = await inTurns(timers, { turns: 10, samples: sized(200) });
  const { online } = await owner.get('/cloud/status');
  await stop();
  await cloud.stop();
  if (!online) throw new Error('The hub lost its cloud while it was timed.');
  return [
    figureOf(`${SENT} of a linked hub, the cloud giving way to it, median`, apart, 50, 2),
    figureOf('The same, p99', apart, 99, 3),
    figureOf('The same median, all at one priority', level, 50),
  ];
}
