import type { Server } from '#core/server.ts';
import { webhooksApi } from '#shared/api/webhooks.ts';
import { Refusal } from '#shared/refusal.ts';
import { Courier } from './courier.ts';
import { listDeliveries, sendAgain, sendTest } from './outbox.ts';
import { checkedAddresses, OutOfReach, type Reach } from './reach.ts';
import { readWebhooks, renewSecret, setAddress } from './settings.ts';

const LOOK_UP_MS = 3000;

/** A name that is not found is taken, since the internet may be down. Every attempt checks again. */
async function checkWithinReach(url: string, reach: Reach): Promise<void> {
  try {
    await checkedAddresses(new URL(url), reach, AbortSignal.timeout(LOOK_UP_MS));
  } catch (error) {
    throw error instanceof OutOfReach ? new Refusal(400, error.message) : error;
  }
}

export function serveWebhooks(server: Server, reach: Reach): void {
  const { api } = server;
  new Courier(server, reach);

  api.read(webhooksApi.read, ({ db }) => readWebhooks(db));
  api.preparedCommand(
    webhooksApi.update,
    async (asked) => {
      if (asked.url) await checkWithinReach(asked.url, reach);
      return asked;
    },
    ({ db }, asked) => setAddress(db, asked),
  );
  api.command(webhooksApi.renewSecret, ({ db }) => renewSecret(db));
  api.command(webhooksApi.test, ({ db }, { event }) => sendTest(db, event));
  api.read(webhooksApi.deliveries, ({ db }, asked) => listDeliveries(db, asked));
  api.command(webhooksApi.sendAgain, ({ db }, { id }) => sendAgain(db, id));
}
