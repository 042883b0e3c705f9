import { once } from 'node:events';
import { request } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { Client } from '#tests/support/client.ts';
import { scratchFolder } from '#tests/support/engine.ts';
import { OWNER, signIn, signUp, STORE_NAME } from '#tests/support/owner.ts';
import { startCloudProgram, startHubProgram } from '#tests/support/program.ts';

async function run(...given: Parameters<typeof startCloudProgram>) {
  const cloud = await startCloudProgram(...given);
  onTestFinished(async () => {
    await cloud.stop();
  });
  return cloud;
}

test('the cloud starts on an empty folder, keeps it to itself, stops cleanly and remembers its restaurants', async () => {
  const data = scratchFolder();
  const first = await run(data);
  expect(first.output()).toContain(`Servery cloud ready at ${first.url}\n`);
  const owner = await signUp(first.url);
  expect(await owner.get('/go-live')).toMatchObject({ canBackUp: false });
  await expect(run(data)).rejects.toThrow('Another Servery cloud is already running');
  expect(await first.stop()).toBe(0);

  await expect(startHubProgram(data)).rejects.toThrow(`${data} holds a cloud's data`);
  const second = await run(data);
  expect(await (await signIn(second.url)).get('/settings/store-setting')).toMatchObject({
    storeName: STORE_NAME,
  });
});

test("the cloud refuses a hub's folder", async () => {
  const data = scratchFolder();
  const hub = await startHubProgram(data);
  await new Client(hub.url).get('/hub');
  await hub.stop();
  await expect(run(data)).rejects.toThrow(`${data} holds a hub's data`);
});

test('a database that cannot be reached is named as the cause, and its password is not shown', async () => {
  const data = scratchFolder();
  const failure = (DATABASE_URL: string) =>
    run(data, { env: { DATABASE_URL } }).then(() => 'started', String);

  const unreachable = await failure(`postgres://servery:hush-hush@localhost/servery?host=${data}`);
  expect(unreachable).toMatch(/Exited with 1: Cannot open the PostgreSQL database .*ENOENT/);
  const misspelt = await failure('mysql://servery:hush-hush@localhost/servery');
  expect(misspelt).toMatch('DATABASE_URL must look like postgres://');
  expect([unreachable, misspelt].join()).not.toMatch('hush-hush');
});

test('a node that is told to stop takes no new caller, but answers the request in hand', async () => {
  const cloud = await run(scratchFolder());
  const headers = { 'content-type': 'application/json', expect: '100-continue' };
  const inHand = request(`${cloud.url}/api/v1/auth/signup`, { method: 'POST', headers });
  await once(inHand, 'continue');

  const stopped = cloud.stop();
  await expect.poll(() => fetch(`${cloud.url}/healthz`).catch(() => 'refused')).toBe('refused');
  const [response] = await once(inHand.end(JSON.stringify({ biz_name: STORE_NAME, ...OWNER })), 'response');
  expect(response.statusCode).toBe(200);
  expect(await stopped).toBe(0);
  expect(cloud.output()).toContain('"route":"/api/v1/auth/signup","status":200');
});

test('given names to answer to, the cloud refuses any other', async () => {
  const args = ['--allow-host', 'Node-A', '--public-url', 'http://cloud.test'];
  const cloud = await run(scratchFolder(), { args });
  const statusAt = async (host: string) =>
    (await once(request(`${cloud.url}/healthz`, { headers: { host } }).end(), 'response'))[0].statusCode;
  expect(await Promise.all(['node-a', 'cloud.test', 'other.test'].map(statusAt))).toEqual([200, 200, 403]);
});
