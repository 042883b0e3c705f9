import { expect, type APIRequestContext, type Page } from 'playwright/test';
import { test as base } from './fixtures.ts';

/** The rest of the restaurant, played through the API. A dish is put on the menu when it is first ordered. */
class Staff {
  private readonly request: APIRequestContext;
  private readonly menu = new Map<string, string>();

  constructor(request: APIRequestContext) {
    this.request = request;
  }

  async send(method: string, path: string, data?: object) {
    const response = await this.request.fetch(`/api/v1${path}`, { method, data });
    expect(response.status(), await response.text()).toBe(200);
    return response.json();
  }

  get = (path: string) => this.send('GET', path);
  post = (path: string, data = {}) => this.send('POST', path, data);

  async dish(title: string, more = {}) {
    if (!this.menu.has(title))
      this.menu.set(title, (await this.post('/menu-items/add', { title, price: 5, ...more })).id);
    return this.menu.get(title);
  }

  /** Resolves to the stored order. A line is a title, or a cart line with a `title`. */
  async order(lines, more = {}) {
    const cart = [];
    for (const line of lines) {
      const { title, ...rest } = typeof line === 'string' ? { title: line } : line;
      cart.push({ id: await this.dish(title), quantity: 1, ...rest });
    }
    const { orderId } = await this.post('/pos/create-order', { cart, deliveryType: 'takeaway', ...more });
    return this.stored(orderId);
  }

  async stored(orderId: string) {
    return (await this.get('/orders')).flatMap((group) => group.orders).find(({ id }) => id === orderId);
  }

  setStatus = (item, status: string) => this.post(`/orders/update-status/${item.id}`, { status });

  async finish(order) {
    for (const item of order.items) await this.setStatus(item, 'completed');
  }
}

/** Alters each order on its way from the hub, for what a test cannot wait for: an old ticket, another day. */
export async function alterOrders(page: Page, alter: (order) => object) {
  await page.routeWebSocket(/\/live/, (screen) => {
    screen.connectToServer().onMessage((text) => {
      const message = JSON.parse(String(text));
      for (const order of message.orders ?? (message.order ? [message.order] : []))
        Object.assign(order, alter(order));
      screen.send(JSON.stringify(message));
    });
  });
}

/** Counts the notes that the page plays, and lets it play only after a tap, as a TV's browser does. */
export async function listenForNotes(page: Page) {
  await page.addInitScript(() => {
    let tapped = false;
    window.notes = 0;
    window.AudioContext = class extends AudioContext {
      get state() {
        return tapped ? 'running' : 'suspended';
      }
      async resume() {
        tapped = true;
        await super.resume();
        this.dispatchEvent(new Event('statechange'));
      }
    };
    window.OscillatorNode = class extends OscillatorNode {
      start(when) {
        window.notes++;
        super.start(when);
      }
    };
  });
  return () => page.evaluate(() => window.notes);
}

export const test = base.extend<{ staff: Staff }>({
  staff: async ({ page }, use) => use(new Staff(page.request)),
});

export { expect };
export { expectAccessible } from './fixtures.ts';
