import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { connect, createServer, type AddressInfo } from 'node:net';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, onTestFinished, test } from 'vitest';
import { openShop, servery, start } from '../support/backups.ts';
import { Client } from '../support/client.ts';
import { scratchFolder } from '../support/engine.ts';
import { shownAt } from '../support/tls.ts';

const aboutOf = ({ url }: { url: string }) => new Client(url).get('/hub');

/** Holds a port for the rest of the test, unless another program already does. */
async function take(port: number) {
  const holder = createServer().listen(port, '127.0.0.1');
  await once(holder, 'listening').catch(() => undefined);
  onTestFinished(() => void holder.close());
  return (holder.address() as AddressInfo | null)?.port ?? port;
}

test("a spare that had started once takes the backup's identity, and prints the same fingerprint", async () => {
  const { data, hub } = await openShop();
  const { id, authority: ca } = await aboutOf(hub);
  const backup = join(scratchFolder(), 'monday.db');
  await servery('backup', '--data', data, '--to', backup);
  const spareData = scratchFolder();
  const spare = await start(spareData);
  expect((await aboutOf(spare)).id).not.toBe(id);
  await spare.stop();

  expect(await servery('restore', '--data', spareData, '--from', backup)).toMatchObject({ status: 0 });
  const restored = await start(spareData);
  const about = await aboutOf(restored);
  expect(about).toMatchObject({ id, authority: ca });
  const { issuerCertificate } = await shownAt(about.httpsPort, { ca });
  for (const each of [hub, restored])
    await expect.poll(each.output).toContain(issuerCertificate.fingerprint256);

  await once(
    connect(about.httpsPort, '127.0.0.1').on('error', () => undefined),
    'connect',
  );
  expect(await restored.stop()).toBe(0);
});

test('a backup from before hubs had an identity gets one, and restoring it again leaves that one in place', async () => {
  const backup = join(scratchFolder(), 'released.db');
  writeFileSync(backup, gunzipSync(readFileSync(join(import.meta.dirname, '../released/format-1.db.gz'))));
  const data = scratchFolder();
  await servery('restore', '--data', data, '--from', backup);
  const hub = await start(data);
  const { id, authority } = await aboutOf(hub);
  await hub.stop();

  expect(await servery('restore', '--data', data, '--from', backup, '--force')).toMatchObject({ status: 0 });
  expect(await aboutOf(await start(data))).toMatchObject({ id, authority });
});

test('a hub whose usual HTTPS port is taken starts on another, and one told to use a taken port says so', async () => {
  await take(4443);
  const data = scratchFolder();
  const first = await start(data);
  await first.stop();
  const hub = await start(data, new URL(first.url).port);
  const { httpsPort, authority: ca } = await aboutOf(hub);
  await shownAt(httpsPort, { ca });
  expect(hub.output()).toContain(`Port 4443 is taken, so HTTPS is on port ${httpsPort}`);

  const other = ['hub', '--data', scratchFolder(), '--host', '127.0.0.1', '--port', '0'];
  expect(await servery(...other, '--https-port', String(await take(0)))).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('Choose another with --https-port'),
  });
  expect((await servery(...other, '--cert', 'cert.pem')).stderr).toContain('--cert and --key go together');
});
