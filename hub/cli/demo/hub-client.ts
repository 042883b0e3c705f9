import { once } from 'node:events';
import { WebSocket } from 'ws';
import * as z from 'zod';
import { demoApi } from '#shared/api/demo.ts';
import { API_ROOT, done, type Endpoint, type ReplyOf, type Sent } from '#shared/api/endpoint.ts';
import { LIVE_PATH } from '#shared/live/protocol.ts';

/** The hub refused a call. */
export class Refused extends Error {}

/** The simulated staff's only way to the hub: the HTTP calls and the socket that any screen uses. */
export class HubClient {
  private readonly root: string;
  private cookie: string;

  constructor(origin: string, cookie = '') {
    this.root = origin + API_ROOT;
    this.cookie = cookie;
  }

  /** Signs in when it has to, as after a visitor has changed the owner's password. */
  async call<E extends Endpoint>(endpoint: E, sent: Sent<E>): Promise<ReplyOf<E>> {
    let response = await this.send(endpoint, sent);
    if (response.status === 401) {
      const entered = await this.send(demoApi.enter, {});
      this.cookie = entered.headers.getSetCookie()[0]?.split(';')[0] ?? '';
      response = await this.send(endpoint, sent);
    }
    const reply: unknown = await response.json();
    if (response.ok) return z.parse<E['reply']>(endpoint.reply, reply);
    const problem = `${endpoint.method} ${endpoint.path}: ${done.parse(reply).message}`;
    throw response.status < 500 ? new Refused(problem) : new Error(problem);
  }

  async connectTill(tillId: string): Promise<WebSocket> {
    const socket = new WebSocket(
      `${this.root.replace('http', 'ws')}${LIVE_PATH}?view=orders&till=${tillId}`,
      {
        headers: { cookie: this.cookie },
      },
    );
    await once(socket, 'message');
    return socket.on('error', () => socket.terminate());
  }

  private send({ method, path }: Endpoint, sent: object): Promise<Response> {
    const fields = new Map(Object.entries(sent));
    const address = path.replace(/:(\w+)/g, (_, name: string) => String(fields.get(name)));
    return fetch(this.root + address, {
      method,
      headers: { cookie: this.cookie, 'content-type': 'application/json' },
      ...(method === 'POST' && { body: JSON.stringify(sent) }),
    });
  }
}
