import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, openSync, writeSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import Sqlite from 'better-sqlite3';
import { expect, onTestFinished } from 'vitest';
import { scratchFolder } from './engine.ts';
import { signUp, type Owner } from './owner.ts';
import { SERVERY, startHubProgram } from './program.ts';

export async function servery(...args: string[]) {
  const child = spawn(process.execPath, [SERVERY, ...args]);
  const [stdout, stderr, [status]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'close'),
  ]);
  return { status, stdout, stderr };
}

export async function start(data: string, port?: string) {
  const hub = await startHubProgram(data, port);
  onTestFinished(async () => {
    await hub.stop();
  });
  return hub;
}

export async function sell(owner: Owner, dish: string) {
  const { orderId, tokenNo } = await owner.send([dish]);
  return { tokenNo, invoiceNo: (await owner.pay([orderId])).invoiceNo };
}

export async function backUpNow(owner: Owner) {
  await owner.post('/backups/now');
  await expect.poll(async () => (await owner.get('/backups')).running).toBe(false);
}

/** A real hub process that has sold one soup. */
export async function openShop() {
  const data = scratchFolder();
  const hub = await start(data);
  const owner = await signUp(hub.url);
  const { id: soup } = await owner.addItem({ title: 'Soup', price: 5 });
  await sell(owner, soup);
  return { data, hub, owner, soup };
}

export function valueIn(file: string, query: string) {
  const sqlite = new Sqlite(file, { readonly: true });
  try {
    return sqlite.prepare(query).pluck().get();
  } finally {
    sqlite.close();
  }
}

/** Writes over the first page of a table or an index, as a failing disk might. */
export function scribbleOn(file: string, name: string) {
  const page = Number(valueIn(file, `select rootpage from sqlite_schema where name = '${name}'`));
  const handle = openSync(file, 'r+');
  writeSync(handle, Buffer.alloc(4096, 0x5a), 0, 4096, (page - 1) * 4096);
  closeSync(handle);
}
