import { expect, onTestFinished, test } from 'vitest';
import { Client } from '#tests/support/client.ts';
import { scratchFolder } from '#tests/support/engine.ts';
import { signIn, signUp, STORE_NAME } from '#tests/support/owner.ts';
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
  await signUp(first.url);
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
