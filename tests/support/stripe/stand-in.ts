import { createHmac } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import type { Json } from '../client.ts';
import { Account, PLAN_KEY } from './account.ts';
import { ApiError, byId, CALLS } from './api.ts';

const SECRET_KEY = 'sk_test_stand_in';
const WEBHOOK_SECRET = 'whsec_stand_in';

const checkoutPage = ({ order, cancel_url }: Json) => `<!doctype html>
  <html lang="en"><title>Stand-in for Checkout</title>
  <h1>${order.price.unit_amount} ${order.price.currency} cents</h1>
  <form method="post"><button>Pay</button></form>
  <a href="${cancel_url}">Back</a>`;

/** Stands in for Stripe on loopback: the API for the real SDK, the pages that take a payment, and signed events. */
export class StripeStandIn extends Account {
  /** The cloud that events are sent to. */
  cloudUrl = '';
  /** While set, events pile up until `sendEvents` is called. */
  holdsEvents = false;
  isDown = false;
  /** Calls that the key has no permission for, as `POST /v1/refunds`. */
  readonly forbidden = new Set<string>();
  /** Every call of the API so far. */
  readonly calls: string[] = [];
  private sent = 0;
  private sending: Promise<unknown> = Promise.resolve();
  private readonly delays = new Map<string, () => Promise<void>>();
  private readonly server = createServer((request, response) => void this.answer(request, response));

  async start() {
    await once(this.server.listen(0, '127.0.0.1'), 'listening');
    this.url = `http://127.0.0.1:${(this.server.address() as AddressInfo).port}`;
    return this;
  }

  async stop() {
    this.holdsEvents = true;
    await this.sending;
    this.server.closeAllConnections();
    await once(this.server.close(), 'close');
  }

  get settings() {
    return { secretKey: SECRET_KEY, webhookSecret: WEBHOOK_SECRET, planKey: PLAN_KEY, apiUrl: this.url };
  }

  /** The same, for `servery cloud`. */
  get environment() {
    return { STRIPE_SECRET_KEY: SECRET_KEY, STRIPE_WEBHOOK_SECRET: WEBHOOK_SECRET, STRIPE_API_URL: this.url };
  }

  /** Pays on a Checkout or invoice page, as a browser would. */
  async pay(url: string) {
    const { status } = await fetch(url, { method: 'POST', redirect: 'manual' });
    if (status >= 400) throw new Error(`Paying at ${url} gave ${status}`);
  }

  /** Sends the events not yet sent, in order. One that fails is not tried again unless the test delivers it. */
  sendEvents() {
    this.sending = this.sending.then(async () => {
      while (this.sent < this.events.length) await this.deliver(this.events[this.sent++]).catch(() => null);
    });
    return this.sending;
  }

  /** Sends any event, again or out of turn. Resolves to the status of the answer. */
  async deliver(event: Json, { to = this.cloudUrl, secret = WEBHOOK_SECRET, signedAt = Date.now() } = {}) {
    // Indented as Stripe's are, so that a body parsed and written again fails the check.
    const body = JSON.stringify(event, null, 2);
    const time = Math.floor(signedAt / 1000);
    const signature = createHmac('sha256', secret).update(`${time}.${body}`).digest('hex');
    const response = await fetch(`${to}/api/v1/billing/webhook`, {
      method: 'POST',
      body,
      headers: {
        connection: 'close',
        'content-type': 'application/json; charset=utf-8',
        'stripe-signature': `t=${time},v1=${signature}`,
      },
    });
    await response.arrayBuffer();
    return response.status;
  }

  /** Resolves once the next such call has its answer ready, to the function that lets the answer go. */
  delayNext(call: string) {
    return new Promise<() => void>((ready) => this.delays.set(call, () => new Promise((go) => ready(go))));
  }

  private async answer(request: IncomingMessage, response: ServerResponse) {
    const { pathname, search } = new URL(request.url ?? '', this.url);
    const id = /\/([a-z]+_[\da-f]{18})$/.exec(pathname)?.[1] ?? '';
    const call = `${request.method} ${id ? pathname.replace(id, ':id') : pathname}`;
    const form = new URLSearchParams((await text(request)) || search);
    try {
      if (pathname.startsWith('/v1/')) await this.answerApi(request, response, call, form, id);
      else await this.answerBrowser(response, call, id);
    } catch (error) {
      const { status, code, message } = error instanceof ApiError ? error : new ApiError(500, String(error));
      const type = status < 500 ? 'invalid_request_error' : 'api_error';
      response.writeHead(status, { 'content-type': 'application/json', 'stripe-should-retry': 'false' });
      response.end(JSON.stringify({ error: { type, code, message } }));
    }
  }

  private async answerApi(
    { headers }: IncomingMessage,
    response: ServerResponse,
    call: string,
    form: URLSearchParams,
    id: string,
  ) {
    this.calls.push(call);
    const carryOut = CALLS[call];
    if (this.isDown) throw new ApiError(503, 'The stand-in is down.');
    if (headers.authorization !== `Bearer ${SECRET_KEY}`) throw new ApiError(401, 'Invalid API key.');
    if (this.forbidden.has(call)) throw new ApiError(403, 'This key lacks the permission.');
    if (!carryOut) throw new ApiError(404, `Unrecognized request URL (${call}).`);
    const body = JSON.stringify(carryOut(this, form, id));
    const delay = this.delays.get(call);
    this.delays.delete(call);
    await delay?.();
    response.writeHead(200, { 'content-type': 'application/json' }).end(body);
    if (call.startsWith('DELETE') && !this.holdsEvents) void this.sendEvents();
  }

  private async answerBrowser(response: ServerResponse, call: string, id: string) {
    if (call === 'GET /checkout/:id')
      return response
        .writeHead(200, { 'content-type': 'text/html' })
        .end(checkoutPage(byId(this.sessions, id)));
    if (call === 'POST /checkout/:id') {
      const session = byId(this.sessions, id);
      this.completeCheckout(session);
      response.writeHead(303, { location: session.success_url });
    } else if (call === 'POST /invoice/:id') this.payInvoice(byId(this.invoices, id));
    else throw new ApiError(404, `The stand-in has no page for ${call}.`);
    if (!this.holdsEvents) await this.sendEvents();
    return response.end();
  }
}
