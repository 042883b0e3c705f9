import { expect, type APIRequestContext } from 'playwright/test';
import { test as base } from './fixtures.ts';
import { TillPage } from './till-page.ts';

/** The restaurant behind the till: untaxed dishes at round prices, and the API as its owner. */
class Shop {
  readonly request: APIRequestContext;
  readonly ids: Record<string, string> = {};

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
  settings = (settings: object) => this.post('/settings/store-setting', settings);

  async addItem(title: string, price: number, more = {}) {
    return (this.ids[title] = (await this.post('/menu-items/add', { title, price, ...more })).id);
  }

  async addTable(title: string, floor: string) {
    const { id } = await this.post('/settings/store-tables/add', { title, floor, seatingCapacity: 4 });
    return (this.ids[title] = id);
  }

  order(titles: string[], more = {}) {
    const cart = titles.map((title) => ({ id: this.ids[title], quantity: 1 }));
    return this.post('/pos/create-order', { cart, deliveryType: 'takeaway', ...more });
  }

  async orders() {
    return (await this.get('/orders')).flatMap((group) => group.orders);
  }
}

export const test = base.extend<{ shop: Shop; till: TillPage }>({
  shop: async ({ page }, use) => {
    const shop = new Shop(page.request);
    await shop.addItem('Leek Soup', 6.5);
    await shop.addItem('Rye Bread', 3);
    await use(shop);
  },
  till: async ({ page, shop }, use) => {
    await shop.settings({ serviceStyle: 'counter', requireCustomer: false });
    const till = new TillPage(page);
    await till.open();
    await use(till);
  },
});

export { expect };
export { expectAccessible } from './fixtures.ts';
