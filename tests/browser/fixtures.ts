import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test as base, expect, type BrowserContext } from 'playwright/test';
import type { Client } from '../support/client.ts';
import { Owner, signUp } from '../support/owner.ts';
import { startHubProgram } from '../support/program.ts';
import { Shop } from './shop.ts';
import { TillPage } from './till-page.ts';

export { expectAccessible } from './accessibility.ts';
export { expect };

export interface Hub {
  /** Plain HTTP and not localhost, as on a restaurant's network. Only the browser can resolve it. */
  url: string;
  localUrl: string;
  stop: (signal?: NodeJS.Signals) => Promise<unknown>;
  /** Again, on the same port and data. */
  start: (computerSays?: string) => Promise<void>;
}

/** Gives a browser the session of an API client. */
export async function signInAs(context: BrowserContext, hub: Hub, { cookie }: Client) {
  const [name = '', value = ''] = cookie.split('=');
  await context.addCookies([{ name, value, url: hub.url, httpOnly: true, sameSite: 'Lax' }]);
}

export const newDataFolder = () => mkdtempSync(join(tmpdir(), 'servery-browser-'));

async function runHub(data: string, use: (hub: Hub) => Promise<void>) {
  let program = await startHubProgram(data);
  const { port } = new URL(program.url);
  await use({
    url: `http://hub.test:${port}`,
    localUrl: program.url,
    stop: (signal) => program.stop(signal),
    start: async (computerSays) => void (program = await startHubProgram(data, port, computerSays)),
  });
  await program.stop();
  rmSync(data, { recursive: true, force: true });
}

/** A real hub process for each test. Nothing is signed up until the test asks for `owner`, and nobody is signed in. */
export const signedOutTest = base.extend<{ hub: Hub; owner: Owner }>({
  hub: ({}, use) => runHub(newDataFolder(), use),
  owner: async ({ hub }, use) => use(await signUp(hub.localUrl)),
  baseURL: ({ hub }, use) => use(hub.url),
});

/** An empty restaurant, with the browser signed in as its owner. An uncaught error in any page fails the test. */
export const test = signedOutTest.extend<
  { shop: Shop; till: TillPage },
  { signedUp: { data: string; cookie: string } }
>({
  // Hashing a password is slow on purpose, so a worker signs up once and each test gets a copy.
  signedUp: [
    async ({}, use) => {
      const data = newDataFolder();
      const program = await startHubProgram(data);
      const { cookie } = await signUp(program.url).finally(() => program.stop());
      await use({ data, cookie });
      rmSync(data, { recursive: true, force: true });
    },
    { scope: 'worker' },
  ],
  hub: async ({ signedUp }, use) => {
    const data = newDataFolder();
    cpSync(signedUp.data, data, { recursive: true });
    await runHub(data, use);
  },
  owner: ({ hub, signedUp: { cookie } }, use) => use(Object.assign(new Owner(hub.localUrl), { cookie })),
  context: async ({ context, hub, owner }, use) => {
    const errors: Error[] = [];
    context.on('weberror', (thrown) => errors.push(thrown.error()));
    await signInAs(context, hub, owner);
    await use(context);
    expect(errors).toEqual([]);
  },
  shop: ({ owner }, use) => use(new Shop(owner)),
  /** Open at a counter that sells two untaxed dishes at round prices. */
  till: async ({ page, shop }, use) => {
    await shop.dish('Leek Soup', 6.5);
    await shop.dish('Rye Bread', 3);
    await shop.settings({ serviceStyle: 'counter', requireCustomer: false });
    const till = new TillPage(page);
    await till.open();
    await use(till);
  },
});
