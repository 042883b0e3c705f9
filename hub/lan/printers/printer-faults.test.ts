import { once } from 'node:events';
import { createServer, type ServerOpts, type Socket } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { plugInPrinter } from '#tests/support/printer.ts';
import { openCafe } from '#tests/support/restaurant.ts';

const ALL_WELL = 0x12;
const OUT_OF_PAPER = ALL_WELL | 0x20;

async function openKitchen() {
  const cafe = await openCafe();
  const printer = await plugInPrinter(cafe.owner, { role: 'kitchen' });
  onTestFinished(printer.switchOff);
  const state = async () => (await cafe.owner.get('/printers'))[0];
  const tokens = () => printer.texts().map((ticket) => Number(/^\d+$/m.exec(ticket)));

  /** Puts a faulty machine in the printer's place, and answers the way to put the printer back. */
  async function breakDown(misbehave: (socket: Socket) => void, options: ServerOpts = {}) {
    await printer.switchOff();
    const sockets: Socket[] = [];
    const server = createServer(options, (socket) => {
      sockets.push(socket.on('error', () => undefined));
      misbehave(socket);
    });
    await once(server.listen(printer.port, '127.0.0.1'), 'listening');
    const unplug = () => {
      for (const socket of sockets) socket.resetAndDestroy();
      return new Promise<void>((resolve) => server.close(() => resolve()));
    };
    onTestFinished(unplug);
    return () => unplug().then(() => printer.switchOn());
  }
  return { ...cafe, printer, state, tokens, breakDown };
}

test('tickets wait for a printer that is off, through a restart, and then print in order', async () => {
  const { hub, owner, fries, printer, state, tokens } = await openKitchen();
  await printer.switchOff();
  await owner.send([fries]);
  await owner.send([fries]);
  await expect.poll(state).toMatchObject({ status: 'offline', queued: 2 });

  await hub.restart();
  await printer.switchOn();
  await expect.poll(state).toMatchObject({ status: 'online', problem: null, queued: 0 });
  expect(tokens()).toEqual([1, 2]);
  expect(printer.texts().join()).not.toMatch(/REPRINT|SENT AGAIN/);
});

test.for([
  {
    fault: 'resets the connection',
    problem: /hung up|reached/,
    act: (socket: Socket) => socket.resetAndDestroy(),
  },
  { fault: 'hangs up politely', problem: /hung up/, act: (socket: Socket) => socket.resume().end() },
  {
    fault: 'is out of paper, and slow to say so',
    problem: /out of paper/,
    act: (socket: Socket) =>
      socket.once('data', () => setTimeout(() => socket.write(Buffer.of(OUT_OF_PAPER)), 100)),
  },
])('a ticket waits for a printer that $fault', async ({ problem, act }) => {
  const { owner, fries, state, tokens, breakDown } = await openKitchen();
  await owner.send([fries]);
  await expect.poll(state).toMatchObject({ status: 'online', queued: 0 });

  const mend = await breakDown(act);
  await owner.send([fries]);
  await expect
    .poll(state)
    .toMatchObject({ status: 'offline', problem: expect.stringMatching(problem), queued: 1 });

  await mend();
  await expect.poll(state).toMatchObject({ status: 'online', queued: 0 });
  expect(tokens()).toEqual([1, 2]);
});

test('a printer that accepts and never reads holds up no order, and its ticket later warns of a copy', async () => {
  const { owner, fries, printer, state, tokens, breakDown } = await openKitchen();
  const mend = await breakDown(() => undefined, { pauseOnConnect: true });
  await owner.send([fries]);
  await owner.send([fries]);
  await expect.poll(state).toMatchObject({ problem: 'The printer stopped taking data.', queued: 2 });

  await mend();
  await expect.poll(tokens).toEqual([1, 2]);
  expect(printer.texts().map((ticket) => ticket.includes('SENT AGAIN'))).toEqual([true, false]);
});

test.for([
  { habit: 'never gives its status', answers: false },
  { habit: 'never hangs up', answers: true },
])('a printer that $habit gets its ticket once', async ({ answers }) => {
  const { owner, fries, state, breakDown } = await openKitchen();
  await owner.send([fries]);
  await expect.poll(state).toMatchObject({ status: 'online', queued: 0 });

  let received = '';
  const take = (socket: Socket) =>
    socket.on('data', (bytes) => {
      received += bytes.toString('latin1');
      if (answers) socket.write(Buffer.of(ALL_WELL));
    });
  await breakDown(take, { allowHalfOpen: answers });
  await owner.send([fries]);
  await expect.poll(state).toMatchObject({ status: 'online', queued: 0 });
  expect(received.match(/1 x Fries/g)).toHaveLength(1);
});

test('an order cancelled while its ticket waits is never printed', async () => {
  const { owner, fries, printer, state, tokens } = await openKitchen();
  await printer.switchOff();
  const { orderId } = await owner.send([fries]);
  await owner.post('/orders/cancel', { orderIds: [orderId], reason: 'Guest left' });
  await owner.send([fries]);
  await expect.poll(state).toMatchObject({ queued: 1 });
  await printer.switchOn();
  await expect.poll(tokens).toEqual([2]);
});

test('500 tickets print in order over one connection at a time, and none is left open', async () => {
  const { owner, fries, printer, state, tokens } = await openKitchen();
  for (let rush = 0; rush < 25; rush++)
    await Promise.all(Array.from({ length: 20 }, () => owner.send([fries])));
  await expect.poll(state, { timeout: 90_000, interval: 200 }).toMatchObject({ queued: 0 });
  expect(tokens()).toEqual(Array.from({ length: 500 }, (_, place) => place + 1));
  expect(printer.connections()).toEqual({ open: 0, most: 1 });
}, 180_000);

test('one machine with both roles gets one connection at a time', async () => {
  const { owner, fries, printer } = await openKitchen();
  await owner.post('/printers/add', {
    title: 'Counter',
    host: '127.0.0.1',
    port: printer.port,
    role: 'receipt',
  });
  await owner.post('/settings/print-setting', { isEnablePrint: true, printToken: true });
  for (let order = 0; order < 10; order++) await owner.send([fries]);
  await expect.poll(() => printer.sheets).toHaveLength(20);
  expect(printer.connections().most).toBe(1);
});
