import type { IncomingMessage, ServerResponse } from 'node:http';
import { isIPv6, type Socket } from 'node:net';
import { createProxyServer, type ProxyServer } from 'httpxy';
import { HUB_NAME } from '#lan/own-names.ts';
import { nameOfHub, type MetHub } from './meet.ts';
import type { Pace } from './pace.ts';
import { PinnedAgent } from './pinned-agent.ts';
import type { Trust } from './trust.ts';

interface LineOptions {
  trust: Trust;
  pace: Pace;
  /** The hub answered a check, or gave cookies. */
  onHeard: () => void;
  onLost: () => void;
}

/** The way to one hub at one address. It relays calls and sockets, and keeps checking that the hub is there. */
export class Line {
  hub: MetHub;
  private readonly options: LineOptions;
  private readonly agent: PinnedAgent;
  private readonly proxy: ProxyServer;
  private readonly checking: NodeJS.Timeout;
  private isChecking = false;
  private isClosed = false;

  constructor(hub: MetHub, options: LineOptions) {
    const { address, port } = hub.place;
    this.hub = hub;
    this.options = options;
    this.agent = new PinnedAgent(hub.place, hub.authority, options.pace.patienceMs);
    this.proxy = createProxyServer({
      target: `https://${isIPv6(address) ? `[${address}]` : address}:${port}`,
      agent: this.agent,
      upgradeTimeout: options.pace.silenceMs,
    });
    this.proxy.on('proxyRes', (answer, request) => this.receive(request, answer));
    this.proxy.on('open', (socket) => this.endWhenSilent(socket));
    this.checking = setInterval(() => void this.check(), options.pace.checkEveryMs);
  }

  /** Rejects when no answer came. */
  async relay(request: IncomingMessage, response: ServerResponse): Promise<void> {
    try {
      await this.proxy.web(this.readdress(request), response);
    } catch (error) {
      void this.check();
      throw error;
    }
  }

  relaySocket(request: IncomingMessage, socket: Socket, head: Buffer): void {
    this.proxy.ws(this.readdress(request), socket, {}, head).catch(() => {
      socket.destroy();
      void this.check();
    });
  }

  close(): void {
    this.isClosed = true;
    clearInterval(this.checking);
    this.agent.destroy();
  }

  /** The hub's own check of the origin can no longer fail after this, so ours must have come first. */
  private readdress(request: IncomingMessage): IncomingMessage {
    const { headers } = request;
    const cookie = this.options.trust.cookieFor(this.hub);
    headers.host = HUB_NAME;
    if (headers.origin) headers.origin = `https://${HUB_NAME}`;
    if (cookie) headers.cookie = cookie;
    else delete headers.cookie;
    return request;
  }

  private receive(request: IncomingMessage, answer: IncomingMessage): void {
    const { trust, onHeard } = this.options;
    if (answer.headers['set-cookie']) {
      trust.takeCookies(this.hub, request, answer);
      delete answer.headers['set-cookie'];
      onHeard();
    }
    // A hub that has not been paired with leaves nothing in the browser that could be shown as the next one's.
    if (!trust.pin) answer.headers['cache-control'] = 'no-store';
  }

  private endWhenSilent(socket: Socket): void {
    const silence = setTimeout(() => socket.destroy(new Error('Half open.')), this.options.pace.silenceMs);
    socket.on('data', () => silence.refresh());
    socket.on('close', () => clearTimeout(silence));
  }

  private async check(): Promise<void> {
    if (this.isChecking || this.isClosed) return;
    this.isChecking = true;
    const name = await nameOfHub(this.agent, this.hub.place, this.options.pace.patienceMs).catch(() => null);
    this.isChecking = false;
    if (this.isClosed) return;
    if (name === null) return this.options.onLost();
    this.hub = { ...this.hub, name };
    this.options.onHeard();
  }
}
