import { once } from 'node:events';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { Socket } from 'node:net';
import type { Duplex } from 'node:stream';
import { causeOf } from '#lan/backups/disk.ts';
import { KIOSK_PATHS } from '#shared/kiosk.ts';
import { Refusal } from '#shared/refusal.ts';
import type { Follower } from './follower.ts';
import { isPageLoad, refusalOf } from './guard.ts';
import { OwnPage } from './own-page.ts';
import type { Trust } from './trust.ts';

function sendJson(response: ServerResponse, status: number, body: object): void {
  response.writeHead(status, { 'content-type': 'application/json', 'cache-control': 'no-store' });
  response.end(JSON.stringify(body));
}

function redirect(response: ServerResponse, location: string): void {
  response.writeHead(302, { location, 'cache-control': 'no-store' }).end();
}

/** Answers the browser: from the hub while there is one, else at once by itself. */
export class FrontDoor {
  private readonly follower: Follower;
  private readonly trust: Trust;
  private readonly page = new OwnPage();

  constructor(follower: Follower, trust: Trust) {
    this.follower = follower;
    this.trust = trust;
  }

  answer(request: IncomingMessage, response: ServerResponse): void {
    this.route(request, response).catch((error: unknown) => {
      if (response.headersSent) response.destroy();
      else sendJson(response, error instanceof Refusal ? error.status : 500, { message: causeOf(error) });
    });
  }

  answerSocket(request: IncomingMessage, socket: Duplex, head: Buffer): void {
    const refusal = refusalOf(request);
    const { line } = this.follower;
    socket.on('error', () => socket.destroy());
    if (!refusal && line && socket instanceof Socket) return line.relaySocket(request, socket, head);
    const status = refusal ? '403 Forbidden' : '503 Service Unavailable';
    socket.end(`HTTP/1.1 ${status}\r\nConnection: close\r\nContent-Length: 0\r\n\r\n`, () =>
      socket.destroy(),
    );
  }

  private async route(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const refusal = refusalOf(request);
    if (refusal) throw refusal;
    const { pathname, searchParams } = new URL(`http://localhost${request.url}`);
    if (pathname === '/') return redirect(response, `/${this.trust.role}/`);
    if (pathname === KIOSK_PATHS.page) return this.page.send(response, 200);
    if (pathname.startsWith(KIOSK_PATHS.page)) {
      if (pathname !== KIOSK_PATHS.status) this.obey(request, pathname, searchParams);
      return sendJson(response, 200, this.follower.status());
    }
    if (this.page.sendFile(response, pathname)) return;

    const { line } = this.follower;
    // A service worker would outlive its hub and speak for the next, so it has to wait for the pairing.
    if (request.headers['service-worker'])
      while (line && line === this.follower.line && !this.trust.pin && !request.socket.destroyed)
        await once(this.follower, 'change');
    if (!line || line !== this.follower.line) return this.sayHubIsAway(request, response);
    await line.relay(request, response).catch(() => this.sayHubIsAway(request, response));
  }

  private obey({ method, headers }: IncomingMessage, path: string, query: URLSearchParams): void {
    // Any origin that has come this far is our own.
    if (method !== 'POST' || !headers.origin)
      throw new Refusal(403, "Only the screen's own page can do this.");
    if (path === KIOSK_PATHS.choose) this.follower.choose(query.get('id') ?? '');
    else if (path === KIOSK_PATHS.forget) this.follower.forget();
    else throw new Refusal(404, `There is no ${path} here.`);
  }

  /** On a 503 a till's service worker opens the till it has kept. That is right only while its hub is still ours. */
  private sayHubIsAway(request: IncomingMessage, response: ServerResponse): void {
    if (!isPageLoad(request)) sendJson(response, 503, { message: 'The hub cannot be reached.' });
    else if (this.trust.pin) this.page.send(response, 503);
    else redirect(response, KIOSK_PATHS.page);
  }
}
