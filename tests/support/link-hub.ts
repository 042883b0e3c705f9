import { setTimeout as pause } from 'node:timers/promises';
import type { Client } from './client.ts';

const FIRST_COPY_MS = 120_000;

/** Whether neither end has anything left to send, not even an answer to what it has just been sent. */
export async function linkHasSettled(atHub: Client, inCloud: Client): Promise<boolean> {
  async function hubIsDone() {
    const { online, pending, copying } = await atHub.get('/cloud/status');
    return online && pending === 0 && !copying;
  }
  if (!(await hubIsDone())) return false;
  const { linked } = await inCloud.get('/hubs');
  return linked.waitingForHub === 0 && !linked.copying && hubIsDone();
}

/** Links a hub as its owner would, and waits for the first copy. The hub dials `url`. */
export async function linkHub(atHub: Client, inCloud: Client, url: string) {
  const { code } = await inCloud.post('/hubs/link-code');
  await atHub.post('/cloud/link', { url, code });
  for (
    const deadline = performance.now() + FIRST_COPY_MS;
    !(await linkHasSettled(atHub, inCloud));
    await pause(50)
  ) {
    if (performance.now() > deadline)
      throw new Error(`The link did not settle: ${JSON.stringify(await atHub.get('/cloud/status'))}`);
  }
}
