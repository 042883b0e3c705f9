import { createPrivateKey } from 'node:crypto';
import { appendFileSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { scratchFolder } from '#tests/support/engine.ts';
import { openRestaurant, startHub } from '#tests/support/restaurant.ts';
import { callSecurely, newKey, otherIssuer, shownAt } from '#tests/support/tls.ts';
import { OwnersCertificate } from './owners-certificate.ts';

test("the owner's certificate serves its own names, and a kiosk is still shown the hub's authority", async () => {
  const { ca, files, issue } = await otherIssuer(scratchFolder());
  await issue(['*.cafe.internal', 'till.cafe.lan', 'servery.local']);
  const { hub, owner } = await openRestaurant({}, { certificateFiles: files });
  const port = await hub.https.listen('127.0.0.1', 0);

  const { body } = await callSecurely({ port, ca, name: 'bar.cafe.internal' }, '/hub/https');
  expect(body.address).toEqual({ origin: `https://bar.cafe.internal:${port}`, needsAuthority: false });
  expect((await owner.get('/hub/https')).address.origin).toBe(`https://till.cafe.lan:${port}`);
  const own = await hub.identity.authority();
  await shownAt(port, { ca: own, servername: 'servery.local' });
  await shownAt(port, { ca: own });
  expect(await owner.get('/health/troubles')).toEqual([]);

  await issue(['127.0.0.1', 'servery.local']);
  await shownAt(port, { ca });
  await shownAt(port, { ca: own, servername: 'servery.local' });
});

test('an expired certificate is named and stops no sale, a renewal is taken up, and half of one is not', async () => {
  const { ca, files, issue } = await otherIssuer(scratchFolder());
  await issue(['till.cafe.lan'], Date.UTC(2025, 2, 1));
  const { hub, owner } = await openRestaurant({}, { certificateFiles: files });
  const at = { port: await hub.https.listen('127.0.0.1', 0), ca, name: 'till.cafe.lan' };
  const troubles = async () => (await owner.get('/health/troubles')).map(({ message }: Error) => message);
  expect(await troubles()).toEqual([
    `The certificate in ${files.cert} expired on 2025-03-01. Browsers refuse it until it is renewed.`,
  ]);

  await issue(['till.cafe.lan']);
  expect((await callSecurely(at, '/hub')).status).toBe(200);
  expect(await troubles()).toEqual([]);

  writeFileSync(files.key, newKey());
  expect((await callSecurely(at, '/hub')).status).toBe(200);
  expect(await troubles()).toEqual([expect.stringContaining(`${files.key} is not the key`)]);

  await issue(['till.cafe.lan'], Date.now() + 3_600_000);
  await hub.chores.runAll();
  expect(await troubles()).toEqual([expect.stringMatching(/expires on [\d-]+\. Renew it/)]);
});

test('files that cannot be used are named, with what is wrong with them', async () => {
  const { troubles } = await startHub();
  const { files, issue } = await otherIssuer(scratchFolder());
  const { cert, key } = files;
  const locked = () =>
    createPrivateKey(readFileSync(key)).export({
      type: 'pkcs8',
      format: 'pem',
      cipher: 'aes-128-cbc',
      passphrase: 'x',
    });
  const damaged = '-----BEGIN CERTIFICATE-----\nAAAA\n-----END CERTIFICATE-----\n';
  const spoilers: [() => void, string][] = [
    [() => rmSync(cert), `Cannot read ${cert}`],
    [() => writeFileSync(cert, readFileSync(key)), `${cert} is not a certificate`],
    [() => writeFileSync(key, ''), `${key} is not a private key`],
    [() => writeFileSync(key, locked()), `${key} is locked with a passphrase`],
    [() => writeFileSync(key, newKey()), `${key} is not the key of the first certificate in ${cert}`],
    [() => appendFileSync(cert, damaged), `${cert} cannot be used`],
  ];
  for (const [spoil, complaint] of spoilers) {
    await issue(['till.cafe.lan']);
    spoil();
    await expect(OwnersCertificate.open(files, troubles, Date.now)).rejects.toThrow(complaint);
  }
});
