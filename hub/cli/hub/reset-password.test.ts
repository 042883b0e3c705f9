import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { start } from '#tests/support/backups.ts';
import { scratchFolder } from '#tests/support/engine.ts';
import { OWNER, signIn, signUp } from '#tests/support/owner.ts';
import { SERVERY } from '#tests/support/program.ts';

function servery(args: string[], input = '') {
  return spawnSync(process.execPath, [SERVERY, ...args], { input, encoding: 'utf8' });
}

test('a locked-out owner stops the hub and gets a new password, and only the owner is signed out', async () => {
  const data = scratchFolder();
  const before = await start(data);
  const owner = await signUp(before.url);
  const cashier = await owner.addStaff(['POS']);

  const whileRunning = servery(['hub', 'reset-password', '--data', data]);
  expect(whileRunning.status).toBe(1);
  expect(whileRunning.stderr).toContain('The hub is running');
  await signIn(before.url);

  await before.stop();
  const reset = servery(['hub', 'reset-password', '--data', data]);
  expect(reset.status).toBe(0);
  expect(reset.stdout).toContain(`Username: ${OWNER.username}`);
  const password = /Password: (\S+)/.exec(reset.stdout)?.[1] ?? '';

  const { url } = await start(data);
  await expect(signIn(url)).rejects.toThrow('401');
  const device = await signIn(url, { ...OWNER, password });
  expect((await device.try('GET', '/pos/init', undefined, { cookie: owner.cookie })).status).toBe(401);
  expect((await device.try('GET', '/pos/init', undefined, { cookie: cashier.cookie })).status).toBe(200);
});

test('the owner can choose the password, which is checked and never printed', async () => {
  const data = scratchFolder();
  const before = await start(data);
  await signUp(before.url);
  await before.stop();
  const args = ['hub', '--data', data, 'reset-password', '--password-stdin'];

  expect(servery(args, '')).toMatchObject({ status: 1, stderr: 'Standard input held no password.\n' });
  expect(servery(args, 'short\n').stderr).toBe('A password needs at least 8 characters.\n');
  const reset = servery(args, 'battery staple\r\n');
  expect(reset.status).toBe(0);
  expect(reset.stdout).not.toContain('battery staple');
  await signIn((await start(data)).url, { ...OWNER, password: 'battery staple' });
});

test('a folder with no restaurant in it is named, and a mistyped one is not made', async () => {
  const data = scratchFolder();
  await (await start(data)).stop();
  const mistyped = join(data, 'elsewhere');

  for (const folder of [data, mistyped]) {
    const { status, stderr } = servery(['hub', 'reset-password', '--data', folder]);
    expect(status).toBe(1);
    expect(stderr).toContain(`There is no restaurant in ${folder}.`);
  }
  expect(existsSync(mistyped)).toBe(false);
});
