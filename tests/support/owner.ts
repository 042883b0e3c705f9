import { randomUUID } from 'node:crypto';
import { Client, type Json } from './client.ts';

export const OWNER = { username: 'owner@example.com', password: 'correct horse' };
export const STORE_NAME = 'Test Kitchen';

export interface Dish {
  title: string;
  price: number;
  taxId?: string;
  categoryId?: string;
  noPreparation?: boolean;
  taxIds?: string[];
  takeawayTaxIds?: string[];
  deliveryTaxIds?: string[];
  allergens?: string[];
  openPrice?: boolean;
  /** Prices by title. */
  variants?: Record<string, number>;
  addons?: Record<string, number>;
}

/** A cart line, or just the id of an item to have one of. */
export type Line = string | Record<string, unknown>;

export function orderOf(lines: Line[], details: object = {}) {
  const cart = lines.map((line) =>
    typeof line === 'string' ? { id: line, quantity: 1 } : { quantity: 1, ...line },
  );
  return {
    cart,
    deliveryType: 'takeaway',
    customerType: 'WALKIN',
    customerId: null,
    tableId: null,
    ...details,
  };
}

export async function signIn(url: string, credentials = OWNER) {
  const client = new Owner(url);
  await client.post('/auth/signin', credentials);
  return client;
}

/** Signs a new hub up, and its owner in. */
export async function signUp(url: string, details: object = {}) {
  await new Client(url).post('/auth/signup', { biz_name: STORE_NAME, ...OWNER, ...details });
  return signIn(url);
}

/** Sets a restaurant up and runs it, through the API alone. */
export class Owner extends Client {
  async addTax(title: string, rate: number, type: 'exclusive' | 'inclusive'): Promise<string> {
    return (await this.post('/settings/taxes/add', { title, rate, type })).id;
  }

  async addTable(title: string, floor = 'Garden', seatingCapacity = 4): Promise<string> {
    return (await this.post('/settings/store-tables/add', { title, floor, seatingCapacity })).id;
  }

  /** Answers the ids of the item, and of its variants and add-ons by title. */
  async addItem({ variants = {}, addons = {}, ...dish }: Dish) {
    const id: string = (await this.post('/menu-items/add', dish)).id;
    const options: Record<string, string> = {};
    for (const [kind, prices] of Object.entries({ variants, addons })) {
      for (const [title, price] of Object.entries(prices)) {
        options[title] = (await this.post(`/menu-items/${kind}/${id}/add`, { title, price })).id;
      }
    }
    return { id, options };
  }

  /** Adds a user with these scopes, and signs them in. */
  async addStaff(userScopes: string[], designation: string | null = null) {
    const credentials = { username: `${randomUUID()}@example.com`, password: OWNER.password };
    await this.post('/users/add', { ...credentials, name: 'Test Staff', designation, userScopes });
    return Object.assign(await signIn(this.url, credentials), { credentials });
  }

  /** Sends an unpaid takeaway, unless `details` says otherwise. */
  send(lines: Line[], details?: object) {
    return this.post('/pos/create-order', orderOf(lines, details));
  }

  /** Pays for orders at whatever the hub says they come to. */
  async pay(orderIds: string[], payment: object = {}, path = '/orders/pay') {
    const { subtotal, taxTotal, total } = await this.post('/orders/complete-order-payment-summary', {
      orderIds,
    });
    return this.post(path, { orderIds, subTotal: subtotal, taxTotal, total, ...payment });
  }

  /** Hands in one of a dish that a till sold for cash while out of reach. */
  async replay(menuItemId: string, orderId: string = randomUUID()) {
    const { restaurantId, menuItems, paymentTypes } = await this.get('/pos/init');
    const { title, price } = menuItems.find(({ id }: Json) => id === menuItemId);
    const { user } = await this.post('/auth/refresh-token');
    const line = { menuItemId, title, unitPrice: price, quantity: 1, variant: null, addons: [], taxes: [] };
    const now = new Date().toISOString();
    return this.post('/pos/replay-order', {
      ...{ orderId, restaurantId, tokenLabel: 'A1', soldAt: now, lastContactAt: now, soldBy: user.user_id },
      ...{ currency: 'USD', lines: [{ ...line, noPreparation: false }], deliveryType: 'takeaway' },
      ...{ payment: { type: paymentTypes[0], total: price }, served: false },
    });
  }

  /** Books a table for two, a week from now. */
  async book(tableId: string, phoneNumber: string, details: object = {}): Promise<string> {
    const date = new Date(Date.now() + 7 * 86_400_000).toISOString();
    const customer = { fullname: 'Sample Guest', phoneNumber };
    const booking = { date, tableId: [tableId], status: 'booked', peopleCount: 2, customer, ...details };
    return (await this.post('/reservations/add', booking)).id;
  }

  async openOrders(): Promise<Json[]> {
    return (await this.get('/orders')).flatMap((group: Json) => group.orders);
  }

  async openOrder(orderId: string): Promise<Json> {
    return (await this.openOrders()).find((order) => order.id === orderId);
  }

  async setItems(orderId: string, status: string) {
    for (const item of (await this.openOrder(orderId)).items)
      await this.post(`/orders/update-status/${item.id}`, { status });
  }
}
