import { rmSync } from 'node:fs';
import { test as base } from 'playwright/test';
import { MAIL_FROM, startMailServer, type MailServer } from '../support/mail-server.ts';
import { startCloudProgram } from '../support/program.ts';
import { StripeStandIn } from '../support/stripe/stand-in.ts';
import { newDataFolder } from './fixtures.ts';

export interface Cloud {
  url: string;
  stop: () => Promise<unknown>;
  /** Again, on the same port and data. */
  start: () => Promise<void>;
}

/** A real cloud process for each test, with a mail server and no billing. No restaurant has registered. */
export const test = base.extend<{ cloud: Cloud; mail: MailServer }>({
  mail: async ({}, use) => {
    const mail = await startMailServer();
    await use(mail);
    await mail.stop();
  },
  cloud: async ({ mail }, use) => {
    const data = newDataFolder();
    const env = { SMTP_URL: mail.url, MAIL_FROM };
    let program = await startCloudProgram(data, { env });
    const { port } = new URL(program.url);
    await use({
      url: program.url,
      stop: () => program.stop(),
      start: async () => void (program = await startCloudProgram(data, { env, port })),
    });
    await program.stop();
    rmSync(data, { recursive: true, force: true });
  },
  baseURL: ({ cloud }, use) => use(cloud.url),
});

/** A cloud that charges, and whose operator can be reached. */
export const billed = base.extend<{ stripe: StripeStandIn }>({
  stripe: async ({}, use) => {
    const data = newDataFolder();
    const stripe = await new StripeStandIn().start();
    const args = ['--support-email', 'help@example.com', '--support-phone', '+1 (202) 555-0100'];
    const cloud = await startCloudProgram(data, { env: stripe.environment, args });
    stripe.cloudUrl = cloud.url;
    await use(stripe);
    await Promise.all([stripe.stop(), cloud.stop()]);
    rmSync(data, { recursive: true, force: true });
  },
  baseURL: ({ stripe }, use) => use(stripe.cloudUrl),
});
