import { once } from 'node:events';
import { createServer, request, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Duplex } from 'node:stream';
import { onTestFinished } from 'vitest';
import { WebSocket, WebSocketServer } from 'ws';
import type { Json } from './client.ts';

/** Answers what to pass on in a message's place: nothing, itself, or several. `cut` ends the connection instead. */
export type Meddler = (message: Json, from: 'hub' | 'cloud') => Json[] | 'cut';

/** What lies between a hub and a cloud. It reads their messages, so a test can lose, repeat or rewrite any one. */
export async function startInternet(cloud: { url: string }) {
  const sockets = new WebSocketServer({ noServer: true });
  const open = new Set<Duplex | WebSocket>();
  // Calls wait out a cut rather than fail, so that no test waits for the hub to try again.
  let waiting: (() => void)[] | null = null;

  function connect(asked: IncomingMessage, wire: Duplex, head: Buffer) {
    if (wire.destroyed) return;
    const headers = { authorization: asked.headers.authorization ?? '' };
    const toCloud = new WebSocket(cloud.url.replace('http', 'ws') + asked.url, { headers });
    open.add(toCloud).add(wire);
    toCloud.on('error', () => wire.destroy());
    toCloud.on('unexpected-response', (_request, answer) => {
      wire.write(`HTTP/1.1 ${answer.statusCode} No\r\nconnection: close\r\n\r\n`);
      answer.pipe(wire);
    });
    toCloud.on('open', () =>
      sockets.handleUpgrade(asked, wire, head, (toHub) => {
        pass(toHub, toCloud, 'hub');
        pass(toCloud, toHub, 'cloud');
      }),
    );
  }

  function pass(from: WebSocket, to: WebSocket, speaker: 'hub' | 'cloud') {
    from.on('error', () => undefined);
    from.on('close', (code, reason) => (code === 4000 ? to.close(code, reason) : to.terminate()));
    from.on('message', (data: Buffer) => {
      if (from.readyState !== WebSocket.OPEN) return;
      const message = JSON.parse(data.toString());
      internet.heard.push({ ...message, speaker });
      const passed = internet.meddle(message, speaker);
      if (passed === 'cut') for (const end of [from, to]) end.terminate();
      else for (const each of passed) to.send(JSON.stringify(each));
    });
  }

  function hangUp() {
    for (const end of open) {
      if (end instanceof WebSocket) end.terminate();
      else end.destroy();
    }
    open.clear();
  }

  const server = createServer((asked, answer) => {
    const { method, headers } = asked;
    const passedOn = request(cloud.url + asked.url, { method, headers, agent: false }, (answered) => {
      if (internet.losesAnswers) answer.destroy();
      else answered.pipe(answer.writeHead(answered.statusCode ?? 502, { connection: 'close' }));
    });
    asked.pipe(passedOn.on('error', () => answer.destroy()));
  });
  server.on('upgrade', (asked, wire, head) => {
    wire.on('error', () => undefined);
    if (!waiting) return connect(asked, wire, head);
    open.add(wire);
    waiting.push(() => connect(asked, wire, head));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    hangUp();
    server.close();
  });

  const internet = {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    heard: [] as Json[],
    meddle: ((message) => [message]) as Meddler,
    /** Of plain HTTP calls. */
    losesAnswers: false,
    cut() {
      if (!waiting) hangUp();
      waiting ??= [];
    },
    mend() {
      const calls = waiting ?? [];
      waiting = null;
      for (const call of calls) call();
    },
  };
  return internet;
}

export type Internet = Awaited<ReturnType<typeof startInternet>>;
