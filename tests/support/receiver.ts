import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders, type ServerResponse } from 'node:http';
import { connect, type AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { setTimeout as pause } from 'node:timers/promises';
import type { Client, Json } from './client.ts';

export interface Post {
  method: string;
  path: string;
  headers: IncomingHttpHeaders;
  body: Buffer;
  fields: Record<string, Json>;
}

/** For a cloud that finds no name and opens no connection. */
export const NO_NETWORK = {
  resolve: () => Promise.resolve([]),
  connect(): never {
    throw new Error('This test has no network.');
  },
};

export const enquiryFrom = (full_name: string, fields: object = {}) => ({
  ...{ full_name, whatsapp_number: '5550100200', date: '2030-04-03', class_type: 'Yoga' },
  ...fields,
});

/** A webhook receiver on loopback that keeps what it is sent. */
export async function startReceiver() {
  const posts: Post[] = [];
  const dialled: string[] = [];
  const server = createServer((request, reply) => {
    const { method = '', url: path = '', headers } = request;
    const hear = async (body: Buffer) => {
      const sent = new Response(Uint8Array.from(body), {
        headers: { 'content-type': headers['content-type'] ?? '' },
      });
      const fields = body.length > 0 ? Object.fromEntries(await sent.formData()) : {};
      const post = { method, path, headers, body, fields };
      posts.push(post);
      receiver.answer(reply, post);
    };
    buffer(request).then(hear, () => undefined);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as AddressInfo;

  const receiver = {
    url: `http://127.0.0.1:${port}`,
    posts,
    dialled,
    answer: (reply: ServerResponse, _post: Post): unknown => reply.end('Thanks'),
    /** A cloud's network, in which only these names exist and every connection ends here. */
    network: (names: Record<string, string[]> = {}) => ({
      resolve: (name: string) => Promise.resolve(names[name] ?? []),
      connect(address: string) {
        dialled.push(address);
        return connect(port, '127.0.0.1');
      },
    }),
    stop: () => server.close().closeAllConnections(),
  };
  return receiver;
}

/** The log, oldest first, once every delivery in it has had an attempt and none is having one. */
export async function settledDeliveries(client: Client): Promise<Json[]> {
  const isBusy = ({ state, attempts }: Json) =>
    state === 'sending' || (state === 'waiting' && attempts === 0);
  for (;;) {
    const { deliveries } = await client.get('/settings/webhooks/deliveries');
    if (!deliveries.some(isBusy)) return deliveries.toReversed();
    await pause(10);
  }
}
