import { AsyncLocalStorage } from 'node:async_hooks';
import { Agent, type IncomingMessage, request } from 'node:http';
import { json, text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { WebSocket } from 'ws';
import { Unreachable } from '#kit/api/request.ts';
import type { Proxy } from '../proxy.ts';
import { PATIENCE_MS } from '../until.ts';

const RETRY_MS = 100;

/** A signed-in tablet, with its own line to the hub. */
export interface Device {
  name: string;
  line: Proxy;
  cookie: string;
  /** Writes that it has sent and that are not answered yet. */
  writing: number;
}

const current = new AsyncLocalStorage<Device>();

/** Runs the screens' own client code as this device, along with every timer and socket that it starts. */
export function on<Result>(device: Device, work: () => Result): Result {
  return current.run(device, work);
}

function thisDevice(): Device {
  const device = current.getStore();
  if (!device) throw new Error('Client code ran outside any device.');
  return device;
}

class PageSocket extends WebSocket {
  constructor(url: string) {
    const { cookie, line } = thisDevice();
    super(url, { headers: { cookie }, origin: line.url });
    // A page learns of a failure from the close that follows.
    this.on('error', () => undefined);
  }
}

const nodeFetch = fetch;
// As many connections to one address as a browser keeps.
const agent = new Agent({ keepAlive: true, maxSockets: 6 });

/** Node's own `fetch` costs more than the hub takes to answer it, so a device makes do with plain HTTP. */
async function pageFetch(
  url: string,
  init: RequestInit = {},
): Promise<Pick<Response, 'ok' | 'status' | 'json' | 'text'>> {
  if (!url.startsWith('/')) return nodeFetch(url, init);
  const device = thisDevice();
  const { method, signal, body } = init;
  // Node would send the body of a DELETE with no length.
  const length = typeof body === 'string' && { 'content-length': Buffer.byteLength(body) };
  const headers = { ...Object.fromEntries(new Headers(init.headers)), ...length, cookie: device.cookie };
  const writes = method ? 1 : 0;
  device.writing += writes;
  try {
    const response = await new Promise<IncomingMessage>((resolve, reject) => {
      const options = { method, headers, agent, signal: signal ?? undefined };
      request(device.line.url + url, options, resolve)
        .on('error', reject)
        .end(body);
    });
    const status = response.statusCode ?? 0;
    return { status, ok: status < 300, json: () => json(response), text: () => text(response) };
  } finally {
    device.writing -= writes;
  }
}

/** Gives the client code all that it needs of a browser: an origin, and a cookie. Answers the way to undo it. */
export function standInForBrowsers(): () => void {
  const location = {
    get origin(): string {
      return thisDevice().line.url;
    },
  };
  const before = { fetch, WebSocket: globalThis.WebSocket, location: globalThis.location };
  Object.assign(globalThis, { fetch: pageFetch, WebSocket: PageSocket, location });
  return () => void Object.assign(globalThis, before);
}

/** Tries again while the hub is out of reach. Throws `Unreachable` once all patience is spent. */
export async function insist<Reply>(attempt: () => Promise<Reply>): Promise<Reply> {
  const deadline = performance.now() + PATIENCE_MS;
  for (;;) {
    try {
      return await attempt();
    } catch (error) {
      if (!(error instanceof Unreachable) || performance.now() > deadline) throw error;
    }
    await sleep(RETRY_MS);
  }
}
