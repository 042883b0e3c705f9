import { once } from 'node:events';
import { createServer } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { scratchFolder } from '../support/engine.ts';
import { signUp } from '../support/owner.ts';
import { plugInPrinter } from '../support/printer.ts';
import { startHubProgram } from '../support/program.ts';

test('a ticket that came out as the hub was killed comes again as a REPRINT, and those behind it unmarked', async () => {
  const data = scratchFolder();
  let hub = await startHubProgram(data);
  onTestFinished(async () => {
    await hub.stop();
  });
  const owner = await signUp(hub.url);
  const { id: soup } = await owner.addItem({ title: 'Soup', price: 4 });
  const printer = await plugInPrinter(owner, { role: 'kitchen' });
  onTestFinished(printer.switchOff);
  await printer.switchOff();
  await owner.send([soup]);
  await owner.send([soup]);

  const killer = createServer((socket) =>
    socket
      .on('error', () => undefined)
      .on('data', (bytes) => {
        if (bytes.includes('Soup')) void hub.stop('SIGKILL').then(() => killer.close());
        else socket.write(Buffer.of(0x12));
      }),
  );
  await once(killer.listen(printer.port, '127.0.0.1'), 'close');

  await printer.switchOn();
  hub = await startHubProgram(data);
  await expect
    .poll(() => printer.texts().map((ticket) => ticket.match(/REPRINT|^\d+$/gm)))
    .toEqual([['REPRINT', '1'], ['2']]);
});
