import { randomInt, randomUUID } from 'node:crypto';
import { createCanvas } from '@napi-rs/canvas';
import { issueToken } from '#cloud/accounts/reset-links.ts';
import { raise } from '#sync/conflicts/raise.ts';
import type { Json } from '#tests/support/client.ts';
import { OWNER, signIn, type Owner } from '#tests/support/owner.ts';
import { enquiryFrom, settledDeliveries } from '#tests/support/receiver.ts';
import { byId } from '#tests/support/stripe/api.ts';
import type { startBilledCloud } from '#tests/support/stripe/billed-cloud.ts';

export type Cloud = Awaited<ReturnType<typeof startBilledCloud>>;

export interface Restaurant {
  cloud: Cloud;
  owner: Owner;
  credentials: typeof OWNER;
  tenantId: string;
  /** In every text that it enters. */
  mark: string;
}

/** Everything costs this in every restaurant, so that no call is refused merely for its totals. */
export const PRICE = 5;

export async function openRestaurant(cloud: Cloud, mark: string): Promise<Restaurant> {
  const credentials = { username: `${randomUUID()}@example.com`, password: `${mark} password` };
  const owner = await cloud.register(credentials, { biz_name: mark, name: mark });
  await cloud.subscribe(owner);
  const account = await cloud.database.directory.accountWith('id', credentials.username);
  return { cloud, owner, credentials, mark, tenantId: account?.tenantId ?? '' };
}

export function photoForm() {
  const canvas = createCanvas(8, 8);
  const context = canvas.getContext('2d');
  context.fillStyle = `rgb(${randomInt(256)} ${randomInt(256)} ${randomInt(256)})`;
  context.fillRect(0, 0, 8, 8);
  const form = new FormData();
  form.set(
    'image',
    new Blob([Uint8Array.from(canvas.toBuffer('image/png'))], { type: 'image/png' }),
    'a.png',
  );
  return form;
}

export function offlineSale(fields: object, line: object = {}) {
  const soldAt = new Date().toISOString();
  const sold = { title: 'Dish', variant: null, addons: [], taxes: [], quantity: 1, noPreparation: false };
  return {
    ...{ tokenLabel: 'A1', soldAt, lastContactAt: soldAt, currency: 'USD', deliveryType: 'dinein' },
    ...{ payment: null, served: false, ...fields },
    // Not the menu's price, so that a manager is asked to look at it.
    lines: [{ ...sold, unitPrice: PRICE + 1, ...line }],
  };
}

export function linkRequest(code: string, restaurant: object | null = null) {
  return { code, restaurant, protocols: [1], name: 'hub', version: '1', secret: randomUUID() + randomUUID() };
}

/** One of each thing that a call can name, made in a restaurant when it is first asked for. */
export function thingsOf({ cloud, owner, credentials, tenantId, mark }: Restaurant) {
  const made = new Map<string, Promise<string>>();
  function get(kind: string): Promise<string> {
    const make = makers[kind];
    if (!make) throw new Error(`There is no way to make a ${kind}`);
    const thing = made.get(kind) ?? Promise.resolve(make());
    made.set(kind, thing);
    return thing;
  }

  const title = () => `${mark} ${randomUUID().slice(0, 8)}`;
  const add = async (path: string, body: object = {}): Promise<string> =>
    (await owner.post(path, { title: title(), ...body })).id;
  const after = (kind: string, step: (id: string) => Promise<unknown>) => async () => {
    await step(await get(kind));
    return get(kind);
  };
  const order = async (): Promise<string> => {
    const customer = { customerType: 'CUSTOMER', customerId: await get('phone') };
    return (await owner.send([await get('item')], customer)).orderId;
  };
  const servedAtTable = async (): Promise<string> => {
    const seated = { deliveryType: 'dinein', tableId: await owner.addTable(title(), mark) };
    const { orderId } = await owner.send([await get('item')], seated);
    await owner.setItems(orderId, 'delivered');
    return orderId;
  };
  const firstItemOf = async (orderId: string): Promise<string> =>
    (await owner.openOrder(orderId)).items[0].id;

  const makers: Record<string, () => Promise<string> | string> = {
    title,
    uuid: randomUUID,
    newPhone: () => String(randomInt(5_550_000_000, 5_560_000_000)),
    newUsername: () => `${randomUUID()}@example.com`,
    ownerName: () => credentials.username,
    password: () => credentials.password,
    tenant: () => tenantId,
    async qrCode() {
      await owner.post('/settings/store-setting', { isQRMenuEnabled: true });
      return (await owner.get('/settings/store-setting')).uniqueQRCode;
    },
    slug: async () => (await owner.get('/settings/public-address')).slug,
    restaurant: async () => (await owner.get('/pos/init')).restaurantId,
    user: async () => (await owner.post('/auth/refresh-token')).user.user_id,
    async username() {
      const username = `${randomUUID()}@example.com`;
      await owner.post('/users/add', { ...OWNER, username, name: mark, userScopes: ['POS'] });
      return username;
    },
    device: async () => (await (await signIn(owner.url, credentials)).get('/auth/devices'))[0].device_id,
    async resetSecret() {
      const [user] = await cloud.database.directory.usersNamed(await get('username'), 1);
      const token = user && (await cloud.database.write(tenantId, (db) => issueToken(db, user, null)));
      return token?.split('.')[1] ?? '';
    },
    subscription: async () => (await owner.get('/auth/subscription-details')).subscription_id,
    lapsed: () => cloud.lapse(owner).then(() => ''),
    failedRenewal: after('subscription', (id) => {
      cloud.stripe.renew(byId(cloud.stripe.subscriptions, id), 'fails');
      return cloud.stripe.sendEvents();
    }),
    logId: async () => (await cloud.database.reader(tenantId).tenant()).logId,
    linkCode: async () => (await owner.post('/hubs/link-code')).code,
    hubCredential: async () =>
      (await owner.post('/sync/link', { ...linkRequest(await get('linkCode')), name: mark })).credential,
    hub: async () => (await get('hubCredential')).split('.')[1] ?? '',
    async conflict() {
      const message = title();
      await cloud.database.write(tenantId, (db) =>
        raise(db, { kind: 'editedTwice', message, about: [message] }),
      );
      return (await owner.get('/sync/conflicts')).find((each: Json) => each.message === message).id;
    },
    till: () => add('/tills/register'),
    shift: async () => add('/shifts/open', { tillId: await add('/tills/register'), float: PRICE }),
    async saleOutsideShifts() {
      await owner.post('/settings/house-rules', { shifts: 'drawer' });
      return (await owner.pay([await order()])).invoiceId;
    },

    station: () => add('/settings/stations/add', { title: title() }),
    category: () => add('/settings/categories/add', { title: `Alcohol ${title()}` }),
    tax: () => add('/settings/taxes/add', { rate: 5, type: 'inclusive' }),
    paymentType: () => add('/settings/payment-types/add', { kind: 'card', isActive: true }),
    table: () => owner.addTable(title(), mark),
    otherTable: () => owner.addTable(title(), mark),
    item: async () => add('/menu-items/add', { price: PRICE, categoryId: await get('category') }),
    itemWithOptions: () => add('/menu-items/add', { price: PRICE }),
    variant: async () => add(`/menu-items/variants/${await get('itemWithOptions')}/add`, { price: PRICE }),
    addon: async () => add(`/menu-items/addons/${await get('itemWithOptions')}/add`, { price: 0 }),
    async addonGroup() {
      const path = `/menu-items/addon-groups/${await get('itemWithOptions')}/add`;
      return add(path, { addonIds: [await get('groupedAddon')] });
    },
    groupedAddon: async () => add(`/menu-items/addons/${await get('itemWithOptions')}/add`, { price: 0 }),
    photo: async () =>
      (await owner.post(`/menu-items/update/${await get('item')}/upload-photo`, photoForm())).imageURL,
    photoHash: async () => (await get('photo')).slice(-64),
    diningArea: () => add('/settings/website/areas/add'),
    testimonial: () => add('/settings/website/testimonials/add', { quote: mark, name: mark }),
    async website() {
      await owner.post('/settings/website', { isPublished: true, headline: mark });
      await owner.post('/settings/website/legal', { privacy: mark });
      return '';
    },
    stockName: title,
    stock: async () =>
      add('/alchoholinventory/addandupdate', { name: await get('stockName'), total_quantity_ml: 700 }),
    poured: after('item', async (id) => {
      await get('stock');
      await owner.post(`/alchoholinventory/pours/${id}`, { stock: await get('stockName'), ml: 40 });
    }),

    async phone() {
      const phone = String(randomInt(5_560_000_000, 5_570_000_000));
      await owner.post('/customers/add', { phone, name: title() });
      return phone;
    },
    async reservation() {
      const date = new Date(Date.now() + 3_600_000).toISOString();
      const party = { peopleCount: 2, customerId: await get('phone'), date, status: 'booked', notes: mark };
      return add('/reservations/add', { ...party, tableId: [await owner.addTable(title(), mark)] });
    },
    bookableSlug: after('slug', async () => {
      await get('table');
      await owner.post('/settings/online-booking', { enabled: true });
    }),
    reservationCode: async () => {
      await get('reservation');
      return (await owner.get(`/reservations/search?q=${await get('phone')}`))[0].unique_code;
    },

    order,
    otherOrder: order,
    orderItem: async () => firstItemOf(await get('order')),
    async cancelledItem() {
      const id = await firstItemOf(await order());
      await owner.post(`/orders/update-status/${id}`, { status: 'cancelled', reason: mark });
      return id;
    },
    async readyOrder() {
      const id = await order();
      await owner.pay([id]);
      await owner.setItems(id, 'completed');
      return id;
    },
    readyItem: async () => firstItemOf(await get('readyOrder')),
    typedInvoice: async () =>
      (await owner.pay([await order()], { paymentTypeId: await get('paymentType') })).invoiceId,
    invoiceLine: async () =>
      (await owner.get(`/invoices/${await get('typedInvoice')}/refundable`)).lines[0].lineId,
    takenTable: () => owner.addTable(title(), mark),
    async seatedOrder() {
      const seated = { deliveryType: 'dinein', tableId: await get('takenTable') };
      return (await owner.send([{ id: await get('item'), seat: 1 }], seated)).orderId;
    },
    seatedItem: async () => firstItemOf(await get('seatedOrder')),
    servedAtTable,
    async splitOrder() {
      const orderId = await servedAtTable();
      await owner.post('/bills/split', { orderIds: [orderId], plan: { by: 'even', ways: 2 } });
      return orderId;
    },
    share: async () => (await owner.openOrder(await get('splitOrder'))).shares[0].id,
    async partPayment() {
      const orderId = await servedAtTable();
      await owner.post('/bills/pay', { orderIds: [orderId], due: PRICE, amount: 1 });
      return (await owner.openOrder(orderId)).shares[0].payments[0].id;
    },
    async paidAtTable() {
      const id = await servedAtTable();
      await owner.pay([id]);
      return id;
    },
    invoice: async () => (await owner.pay([await order()])).invoiceId,
    async creditNote() {
      const { invoiceId } = await owner.pay([await order()]);
      return (await owner.post(`/invoices/${invoiceId}/refund`, { reason: title() })).creditNoteId;
    },
    async enquiry() {
      await owner.post(`/venues/${await get('slug')}/class-enquiry`, enquiryFrom(title()));
      return (await owner.get('/enquiries')).enquiries[0].id;
    },
    async delivery() {
      const event = 'reservation.occupied';
      await owner.post('/settings/webhooks', { event, url: `https://receiver.test/${mark}` });
      const id = await add('/settings/webhooks/test', { event });
      await settledDeliveries(owner);
      return id;
    },
    async offlineSale() {
      const sale = {
        orderId: randomUUID(),
        restaurantId: await get('restaurant'),
        soldBy: await get('user'),
      };
      const line = { menuItemId: await get('item'), title: mark };
      return (await owner.post('/pos/replay-order', offlineSale(sale, line))).orderId;
    },
  };

  return {
    get,
    /** All but those that would stop it from selling. */
    async makeAll() {
      for (const kind of Object.keys(makers))
        if (!['lapsed', 'failedRenewal', 'hub', 'hubCredential'].includes(kind)) await get(kind);
    },
  };
}

export type Things = ReturnType<typeof thingsOf>;
