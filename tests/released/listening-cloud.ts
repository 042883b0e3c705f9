import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { WebSocketServer } from 'ws';
import type { Json } from '../support/client.ts';

/** Links any hub, and keeps what it sends. */
export async function startListeningCloud() {
  const origin = '0'.repeat(12);
  const about = { origin, epoch: 1, stamp: `${'0'.repeat(15)}-0000-${origin}` };
  const linked = { ...about, message: '', credential: 'any', ownerId: 'nobody', leader: 'hub', founding: [] };
  const transactions: Json[] = [];
  const server = createServer((_request, answer) => answer.end(JSON.stringify(linked)));

  new WebSocketServer({ server }).on('connection', (socket) =>
    socket.on('message', (data: Buffer) => {
      const { type, protocols, to, transactions: sent = [] } = JSON.parse(data.toString());
      transactions.push(...sent);
      const welcome = {
        ...about,
        protocol: protocols?.at(-1),
        standing: 'linked',
        logId: 'any',
        holds: null,
      };
      socket.send(JSON.stringify(type === 'hello' ? { type: 'welcome', ...welcome } : { type: 'ack', to }));
    }),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return { url, transactions, stop: () => server.close() };
}
