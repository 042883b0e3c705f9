import { expect, onTestFinished, test } from 'vitest';
import { plugInPrinter, type PrinterDetails } from '#tests/support/printer.ts';
import { openCafe } from '#tests/support/restaurant.ts';

async function openWithGrill(fallbackMs: number) {
  const cafe = await openCafe({}, { printerPace: { retryMs: 20, fallbackMs } });
  const { owner } = cafe;
  async function plugIn(title: string, role: PrinterDetails['role']) {
    const printer = await plugInPrinter(owner, { title, role });
    onTestFinished(printer.switchOff);
    return {
      ...printer,
      state: async () => (await owner.get('/printers')).find(({ id }: { id: string }) => id === printer.id),
      fallBackTo: ({ id }: { id: string }) =>
        owner.post(`/printers/${printer.id}/update`, { fallbackId: id }),
      headings: () => printer.texts().map((text) => text.match(/REPRINT|Meant for.*|^\d+$/gm)?.join(', ')),
    };
  }
  return {
    ...cafe,
    plugIn,
    grill: await plugIn('Grill', 'kitchen'),
    counter: await plugIn('Counter', 'receipt'),
  };
}

test("a dead printer's tickets come out of its fallback in order and say whose they were, until it is back", async () => {
  const { owner, fries, grill, counter } = await openWithGrill(100);
  await grill.fallBackTo(counter);
  await grill.switchOff();
  for (let order = 0; order < 3; order++) await owner.send([fries]);
  await expect.poll(counter.headings).toEqual([1, 2, 3].map((token) => `Meant for Grill, ${token}`));

  await grill.switchOn();
  await owner.send([fries]);
  await expect.poll(grill.headings).toEqual(['4']);
});

test('a ticket waits out the change of a roll, and does not go to the fallback', async () => {
  const { owner, fries, grill, counter } = await openWithGrill(60_000);
  await grill.fallBackTo(counter);
  grill.mechanics().fault = 'coverOpen';
  await owner.send([fries]);
  await expect.poll(grill.state).toMatchObject({ status: 'offline', queued: 1 });
  grill.mechanics().fault = null;
  await expect.poll(grill.headings).toEqual(['1']);
  expect(counter.sheets).toEqual([]);
});

test('two dead printers that name each other hold the ticket until one of them is back', async () => {
  const { owner, fries, grill, counter } = await openWithGrill(0);
  await Promise.all([
    grill.fallBackTo(counter),
    counter.fallBackTo(grill),
    grill.switchOff(),
    counter.switchOff(),
  ]);
  await owner.send([fries]);
  await expect.poll(counter.state).toMatchObject({ status: 'offline', queued: 1 });

  await grill.switchOn();
  await owner.post(`/printers/${grill.id}/retry`);
  await expect.poll(grill.headings).toEqual(['1']);
});

test('a kitchen printer that has its own copy marks the one it takes over', async () => {
  const { owner, fries, grill, plugIn } = await openWithGrill(0);
  const pass = await plugIn('Pass', 'kitchen');
  await grill.fallBackTo(pass);
  await grill.switchOff();
  await owner.send([fries]);
  await expect.poll(() => new Set(pass.headings())).toEqual(new Set(['1', 'REPRINT, Meant for Grill, 1']));
});

test('a cashier sends tickets elsewhere, and new ones follow until the printer is back', async () => {
  const { owner, fries, grill, counter } = await openWithGrill(60_000);
  const cashier = await owner.addStaff(['POS']);
  const sendTo = (from: { id: string }, to: { id: string }) =>
    cashier.try('POST', `/printers/${from.id}/send-elsewhere`, { toPrinterId: to.id });
  await grill.switchOff();
  await owner.send([fries]);
  await expect.poll(grill.state).toMatchObject({ status: 'offline', queued: 1 });
  expect(await sendTo(grill, grill)).toMatchObject({ status: 400 });
  expect(await sendTo(counter, grill)).toMatchObject({
    status: 409,
    body: { message: 'Grill is not printing either.' },
  });

  expect((await sendTo(grill, counter)).body.message).toContain('Sent 1 job to Counter.');
  await owner.send([fries]);
  await expect.poll(counter.headings).toEqual(['Meant for Grill, 1', 'Meant for Grill, 2']);

  await grill.switchOn();
  await cashier.post(`/printers/${grill.id}/retry`);
  await expect.poll(grill.state).toMatchObject({ status: 'online', standInId: null });
});

test('removing a printer hands its tickets to its replacement, or says that they will not print', async () => {
  const { owner, fries, grill, plugIn } = await openWithGrill(60_000);
  await grill.switchOff();
  await owner.send([fries]);
  await expect.poll(grill.state).toMatchObject({ status: 'offline' });
  const spare = await plugIn('Spare', 'kitchen');
  await spare.fallBackTo(grill);
  expect((await owner.delete(`/printers/${grill.id}/delete`)).message).toContain('Sent 1 job to Spare.');
  await expect.poll(spare.headings).toEqual(['Meant for Grill, 1']);
  expect(await spare.state()).toMatchObject({ fallbackId: null });

  await spare.switchOff();
  await owner.send([fries]);
  await expect.poll(spare.state).toMatchObject({ status: 'offline', queued: 1 });
  expect((await owner.delete(`/printers/${spare.id}/delete`)).message).toContain('will not be printed: 1');
});

test('an owner discards stale tickets, and a printer cannot be its own fallback', async () => {
  const { owner, fries, grill } = await openWithGrill(60_000);
  await grill.switchOff();
  await owner.send([fries]);
  expect((await owner.post(`/printers/${grill.id}/discard`)).message).toBe('Discarded 1 job.');
  expect(await grill.state()).toMatchObject({ queued: 0 });
  for (const fallbackId of [grill.id, 'nobody'])
    expect((await owner.try('POST', `/printers/${grill.id}/update`, { fallbackId })).status).toBe(400);
});
