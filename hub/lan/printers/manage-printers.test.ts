import dns from 'node:dns';
import { isIP } from 'node:net';
import { expect, onTestFinished, test, vi } from 'vitest';
import { plugIn, printed } from '#tests/support/printing.ts';
import { openCafe } from '#tests/support/restaurant.ts';

test('an owner tests, changes and removes a printer, and a cashier may not', async () => {
  const { owner } = await openCafe();
  const printer = await plugIn(owner, { role: 'kitchen' });
  const cashier = await owner.addStaff(['POS']);
  expect((await cashier.try('POST', `/printers/${printer.id}/test`, {})).status).toBe(403);

  await owner.post(`/printers/${printer.id}/update`, { title: 'Grill', paperWidth: 57 });
  await owner.post(`/printers/${printer.id}/test`);
  expect(await printed(owner, printer)).toEqual([
    expect.stringMatching(/Grill\n57 mm paper, 32 columns[^]*é.*€/),
  ]);
  expect(await cashier.get('/printers')).toMatchObject([{ title: 'Grill', status: 'online', queued: 0 }]);

  await owner.delete(`/printers/${printer.id}/delete`);
  expect(await owner.get('/printers')).toEqual([]);
  expect((await owner.try('POST', `/printers/${printer.id}/test`, {})).status).toBe(404);
});

test('a printer with bad details, or added twice, is refused by name', async () => {
  const { owner } = await openCafe();
  const { port } = await plugIn(owner, { role: 'kitchen' });
  const good = { title: 'Grill', host: '127.0.0.1', port, role: 'kitchen', paperWidth: 80 };
  for (const [change, status, cause] of [
    [{ title: ' ' }, 400, 'title'],
    [{ host: 'http://127.0.0.1' }, 400, 'IP address'],
    [{ host: '127.0.0.300' }, 400, 'IP address'],
    [{ port: 70_000 }, 400, 'port'],
    [{ role: 'bar' }, 400, 'role'],
    [{ paperWidth: 58 }, 400, 'paper width'],
    [{ columns: 5 }, 400, 'Columns'],
    [{}, 409, 'already'],
  ] as const) {
    const answer = await owner.try('POST', '/printers/add', { ...good, ...change });
    expect(answer).toMatchObject({ status, body: { message: expect.stringContaining(cause) } });
  }
  expect(await owner.get('/printers')).toHaveLength(1);
});

test('with no answer from DNS, only a printer that goes by a name waits', async () => {
  const { owner, fries } = await openCafe();
  const { lookup } = dns;
  const asked = new Set<string>();
  const silent = vi.spyOn(dns, 'lookup').mockImplementation((name: string, ...rest: unknown[]) => {
    if (isIP(name)) Reflect.apply(lookup, dns, [name, ...rest]);
    else asked.add(name);
  });
  onTestFinished(() => silent.mockRestore());
  const named = { title: 'Bar', host: 'bar.invalid', port: 9100, role: 'kitchen', paperWidth: 80 };
  await owner.post('/printers/add', named);
  const [kitchen, screen] = [await plugIn(owner, { role: 'kitchen' }), await owner.listen()];

  await owner.send([fries]);

  await screen.next('new_order');
  await expect.poll(kitchen.texts).toHaveLength(1);
  await expect.poll(() => [...asked]).toEqual(['bar.invalid']);
  await owner.delete(`/printers/${(await owner.get('/printers'))[0].id}/delete`);
});
