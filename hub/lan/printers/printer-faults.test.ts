import { once } from 'node:events';
import { createServer, type ServerOpts, type Socket } from 'node:net';
import { expect, onTestFinished, test, vi } from 'vitest';
import { plugInPrinter } from '#tests/support/printer.ts';
import { openCafe } from '#tests/support/restaurant.ts';
import type { Pace } from './spooler/pace.ts';

const ALL_WELL = 0x12;
const OUT_OF_PAPER = ALL_WELL | 0x20;

async function openKitchen(pace: Partial<Pace> = {}) {
  const cafe = await openCafe({}, { printerPace: { retryMs: 50, ...pace } });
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

test.for([{ known: 'answered before' }, { known: 'is new' }])(
  'a printer that $known, accepts and never reads holds up no order, and prints later',
  async ({ known }) => {
    const { owner, fries, printer, state, tokens, breakDown } = await openKitchen({ patienceMs: 800 });
    if (known !== 'is new') {
      await owner.post(`/printers/${printer.id}/retry`);
      await expect.poll(state).toMatchObject({ status: 'online' });
    }
    const mend = await breakDown(() => undefined, { pauseOnConnect: true });
    await owner.send([fries]);
    await owner.send([fries]);
    await expect.poll(state).toMatchObject({ problem: 'The printer stopped taking data.', queued: 2 });

    await mend();
    await expect.poll(tokens).toEqual([1, 2]);
    // Only the new one was trusted with the first ticket, which may so have printed.
    expect(printer.texts().map((ticket) => ticket.includes('REPRINT'))).toEqual([known === 'is new', false]);
  },
);

test.for([{ allowHalfOpen: true }, { allowHalfOpen: false }])(
  'a link that swallows everything is not taken for a printer that gives no status (%o)',
  async (options) => {
    const { owner, fries, state, tokens, breakDown } = await openKitchen({ patienceMs: 800 });
    await owner.send([fries]);
    await expect.poll(state).toMatchObject({ status: 'online', queued: 0 });
    const mend = await breakDown((socket) => socket.resume(), options);
    await owner.send([fries]);
    await expect.poll(state).toMatchObject({ status: 'offline', queued: 1 });
    await mend();
    await expect.poll(tokens).toEqual([1, 2]);
  },
);

test('a ticket swallowed after the printer said that it was well comes again', async () => {
  const { owner, fries, state, breakDown } = await openKitchen();
  const tickets: string[] = [];
  await breakDown((socket) =>
    socket.on('data', (bytes) => {
      const isSwallowed = bytes.includes('Fries') && tickets.push(bytes.toString()) === 1;
      if (!isSwallowed) socket.write(Buffer.of(ALL_WELL));
    }),
  );
  await owner.send([fries]);
  await expect.poll(state).toMatchObject({ status: 'online', queued: 0 });
  expect(tickets.map((ticket) => ticket.includes('REPRINT'))).toEqual([false, true]);
});

test('a printer swapped for one that gives no status works once it has had a test page', async () => {
  const { owner, fries, printer, state, breakDown } = await openKitchen({ patienceMs: 800 });
  await owner.send([fries]);
  await expect.poll(state).toMatchObject({ status: 'online', queued: 0 });
  await breakDown((socket) => socket.resume());
  await owner.send([fries]);
  await expect.poll(state).toMatchObject({ status: 'offline', queued: 1 });
  await owner.post(`/printers/${printer.id}/test`);
  await expect.poll(state).toMatchObject({ status: 'online', queued: 0 });
});

test.for([
  { habit: 'never gives its status', answers: 0, hangsUp: true },
  { habit: 'gives its status once a connection', answers: 1, hangsUp: true },
  { habit: 'never hangs up', answers: Infinity, hangsUp: false },
  { habit: 'neither gives its status nor hangs up', answers: 0, hangsUp: false },
])('a printer that $habit gets each ticket once, also after a restart', async ({ answers, hangsUp }) => {
  const { hub, owner, fries, state, breakDown } = await openKitchen({ patienceMs: 1500 });
  let received = '';
  const take = (socket: Socket, left = answers) =>
    socket.on('data', (bytes) => {
      if (bytes.some(Boolean)) received += bytes.toString('latin1');
      if (left-- > 0) socket.write(Buffer.of(ALL_WELL));
    });
  await breakDown(take, { allowHalfOpen: !hangsUp });
  await owner.send([fries]);
  await owner.send([fries]);
  await expect.poll(state).toMatchObject({ status: 'online', queued: 0 });
  await hub.restart();
  await owner.send([fries]);
  await expect.poll(state).toMatchObject({ status: 'online', queued: 0 });
  expect(received.match(/1 x Fries|REPRINT/g)).toEqual(['1 x Fries', '1 x Fries', '1 x Fries']);
});

test.for([
  { fault: 'runs out of paper', act: (socket: Socket) => socket.write(Buffer.of(OUT_OF_PAPER)) },
  { fault: 'hangs up', act: (socket: Socket) => socket.end() },
])('a ticket during which the printer $fault comes again as a REPRINT', async ({ act }) => {
  const { owner, fries, printer, state, breakDown } = await openKitchen();
  const mend = await breakDown((socket) =>
    socket.on('data', (bytes) => (bytes.includes('Fries') ? act(socket) : socket.write(Buffer.of(ALL_WELL)))),
  );
  await owner.send([fries]);
  await expect.poll(state).toMatchObject({ status: 'offline', queued: 1 });
  await mend();
  await expect.poll(printer.texts).toEqual([expect.stringMatching(/REPRINT *\nSENT AGAIN[^]*1 x Fries/)]);
});

test('a printer with nothing to print is seen to run out of paper, to be opened, and to come back', async () => {
  const { printer, state } = await openKitchen({ idleCheckMs: 50 });
  for (const [fault, problem] of [
    ['outOfPaper', 'The printer is out of paper.'],
    ['coverOpen', "The printer's cover is open."],
    [null, null],
  ] as const) {
    printer.mechanics().fault = fault;
    await expect.poll(state).toMatchObject({ status: fault ? 'offline' : 'online', problem });
  }
  await printer.switchOff();
  await expect.poll(state).toMatchObject({ problem: expect.stringContaining('cannot be reached') });
  expect(printer.sheets).toEqual([]);
  expect(printer.connections().most).toBe(1);
});

test('a job that cannot be laid out is shown, lets later ones pass, and prints once it can', async () => {
  const { owner, fries, printer, state, tokens, inDatabase } = await openKitchen({ setAsideMs: 50 });
  await printer.switchOff();
  const { orderId } = await owner.send([fries]);
  await expect.poll(state).toMatchObject({ status: 'offline' });
  await owner.send([fries]);
  const [item] = (await owner.openOrder(orderId)).items;
  const storeAddons = (json: string) =>
    inDatabase((db) => db.update('orderItems', item.id, { addons: JSON.parse(json) }));
  await storeAddons('[null]');
  await printer.switchOn();
  await expect.poll(state).toMatchObject({ status: 'online', queued: 1, unprintable: 1 });
  expect(tokens()).toEqual([2]);

  await storeAddons('[]');
  await expect.poll(state).toMatchObject({ queued: 0, unprintable: 0 });
  expect(tokens()).toEqual([2, 1]);
});

test('a ticket that printed while nothing could be stored is not printed again', async () => {
  const { hub, owner, fries, printer, state, tokens } = await openKitchen();
  await printer.switchOff();
  await owner.send([fries]);
  await expect.poll(state).toMatchObject({ status: 'offline' });
  const write = hub.database.write.bind(hub.database);
  let refusals = 0;
  vi.spyOn(hub.database, 'write').mockImplementation((tenantId, command) =>
    printer.sheets.length > 0 && refusals++ < 3
      ? Promise.reject(new Error('Disk full'))
      : write(tenantId, command),
  );
  await printer.switchOn();
  await expect.poll(state).toMatchObject({ status: 'online', queued: 0 });
  expect(tokens()).toEqual([1]);
});

test('an order cancelled while its ticket waits puts nothing on paper', async () => {
  const { owner, fries, printer, state, tokens } = await openKitchen();
  await printer.switchOff();
  const { orderId } = await owner.send([fries]);
  await owner.post('/orders/cancel', { orderIds: [orderId], reason: 'Guest left' });
  await owner.send([fries]);
  await printer.switchOn();
  await expect.poll(state).toMatchObject({ queued: 0 });
  expect(tokens()).toEqual([2]);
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
