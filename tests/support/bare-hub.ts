import { randomBytes, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import { Client, Listener, type Json } from './client.ts';

/** Rejects, naming the HTTP status, if the socket is refused. */
export async function dialCloud(url: string, credential: string) {
  const socket = new WebSocket(`${url.replace('http', 'ws')}/api/v1/sync`, {
    headers: { authorization: `Bearer ${credential}` },
  });
  const listener = new Listener(socket);
  await once(socket, 'open');
  socket.on('error', () => undefined);
  onTestFinished(() => socket.terminate());
  return { listener, say: (message: object) => socket.send(JSON.stringify(message)) };
}

/** Speaks version 1 of the protocol word by word, to say what no real hub would. */
export async function linkBareHub(inCloud: Client, greeting: object = {}) {
  const about = { protocols: [1], name: 'bare', version: '0.0.1' };
  const { code } = await inCloud.post('/hubs/link-code');
  const secret = randomBytes(32).toString('base64url');
  const linked = await new Client(inCloud.url).post('/sync/link', {
    ...about,
    code,
    secret,
    restaurant: null,
  });
  const { credential, epoch } = linked;
  const origin = randomBytes(6).toString('hex');
  const hello = { type: 'hello', ...about, logId: randomUUID(), origin, epoch, acknowledged: 0, holds: null };
  const { listener, say } = await dialCloud(inCloud.url, credential);
  say({ ...hello, ...greeting });

  let seq = 0;
  return {
    ...linked,
    listener,
    /** Each list of changes is a transaction. Resolves once the cloud has stored them. */
    async send(transactions: Json[][], details: object = {}) {
      const from = { seq, copyAt: null };
      const stampAt = (count: number) =>
        `${String(Date.now() + 60_000).padStart(15, '0')}-${String(count).padStart(4, '0')}-${origin}`;
      const sent = transactions.map((changes) => ({ stamp: stampAt(++seq), epoch, changes, ...details }));
      say({ type: 'batch', from, to: { seq, copyAt: null }, more: false, transactions: sent });
      await listener.next('ack');
    },
  };
}
