import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { Json } from '#tests/support/client.ts';
import type { Meddler } from '#tests/support/internet.ts';
import { openLinkedCafe } from '#tests/support/linked.ts';
import { orderOf, type Owner } from '#tests/support/owner.ts';

const HOUR = 60 * 60 * 1000;
const SEED = Number(process.env.SEED ?? 20_261_225);
const RUNS = Number(process.env.RUNS ?? 6);

type Cafe = Awaited<ReturnType<typeof openLinkedCafe>>;

// So few of each that the two ends keep meeting on the same record.
const phoneOf = (n: number) => `555010000${n % 3}`;
const usernameOf = (n: number) => `staff${n % 2}@example.com`;
const pick = async (end: Owner, path: string, n: number): Promise<Json> => {
  const all = await end.get(path);
  return all[n % all.length] ?? { id: 'none', title: 'None', price: 1 };
};

/** Each may be refused, as when the other end has deleted its subject. */
const EDITS: Record<
  string,
  (end: Owner, n: number, cafe: Cafe) => Promise<[string, string, object?]> | [string, string, object?]
> = {
  async price(end, n) {
    const { id, title } = await pick(end, '/menu-items', n);
    return ['POST', `/menu-items/update/${id}`, { title, price: n }];
  },
  async title(end, n) {
    const { id, price } = await pick(end, '/menu-items', n);
    return ['POST', `/menu-items/update/${id}`, { title: `Dish ${n}`, price }];
  },
  addDish: (_, n) => ['POST', '/menu-items/add', { title: `New ${n}`, price: n }],
  deleteDish: async (end, n) => ['DELETE', `/menu-items/delete/${(await pick(end, '/menu-items', n)).id}`],
  store: (_, n) => [
    'POST',
    '/settings/store-setting',
    n % 2 ? { storeName: `Cafe ${n}` } : { address: `${n} Sample St` },
  ],
  addCustomer: (_, n) => ['POST', '/customers/add', { phone: phoneOf(n), name: `Guest ${n}` }],
  editCustomer: (_, n) => [
    'POST',
    `/customers/${phoneOf(n)}/update`,
    { name: `Guest ${n % 5}`, email: `${n}@example.com` },
  ],
  eraseCustomer: (_, n) => ['DELETE', `/customers/${phoneOf(n)}/delete`],
  addUser: (_, n) => [
    'POST',
    '/users/add',
    { username: usernameOf(n), password: `password ${n}`, name: `Staff ${n}` },
  ],
  password: (_, n) => ['POST', `/users/update-password/${usernameOf(n)}`, { password: `password ${n}` }],
  deleteUser: (_, n) => ['DELETE', `/users/delete/${usernameOf(n)}`],
  book: (_, n, { atTable }) => [
    'POST',
    '/reservations/add',
    {
      date: new Date(Date.now() + (48 + (n % 4)) * HOUR).toISOString(),
      ...{ tableId: [atTable.tableId], status: 'booked', peopleCount: 2 },
      customer: { fullname: `Guest ${n}`, phoneNumber: phoneOf(n) },
    },
  ],
  async moveBooking(end, n, { atTable }) {
    const { id } = await pick(end, '/reservations?type=all', n);
    const date = new Date(Date.now() + (40 + (n % 20)) * HOUR).toISOString();
    return [
      'POST',
      `/reservations/update/${id}`,
      { date, tableId: [atTable.tableId], status: 'booked', durationMinutes: n },
    ];
  },
  deleteBooking: async (end, n) => [
    'DELETE',
    `/reservations/delete/${(await pick(end, '/reservations?type=all', n)).id}`,
  ],
  stock: (_, n) => ['POST', '/alchoholinventory/addandupdate', { name: 'Gin', total_quantity_ml: n }],
  pour: (_, n, { water }) => [
    'POST',
    `/alchoholinventory/pours/${water}`,
    { stock: n % 2 ? 'Gin' : 'Rum', ml: n },
  ],
  noPour: (_, _n, { water }) => ['DELETE', `/alchoholinventory/pours/${water}`],
};

const amount = fc.integer({ min: 1, max: 99 });
const step = fc.oneof(
  {
    weight: 12,
    arbitrary: fc.record({ edit: fc.constantFrom(...Object.keys(EDITS)), atHub: fc.boolean(), n: amount }),
  },
  { weight: 3, arbitrary: fc.record({ sell: amount }) },
  { weight: 3, arbitrary: fc.record({ line: fc.constantFrom('cut', 'cut', 'mend', 'settle') }) },
);
const evening = fc.record({
  hubIsAhead: fc.boolean(),
  steps: fc.array(step, { minLength: 70, maxLength: 70 }),
  mishaps: fc.array(fc.constantFrom('pass', 'pass', 'pass', 'repeat', 'lose'), {
    minLength: 60,
    maxLength: 60,
  }),
});

/** A batch or an acknowledgement that is lost takes its connection with it, as it must over TCP. */
function meddler(mishaps: string[]): Meddler {
  const left = [...mishaps];
  return (message) => {
    const mishap = message.type === 'batch' || message.type === 'ack' ? left.shift() : 'pass';
    if (mishap === 'lose' && message.transactions?.length !== 0) return 'cut';
    return mishap === 'repeat' ? [message, message] : [message];
  };
}

async function sell({ atHub }: Cafe, n: number) {
  const dish = await pick(atHub, '/menu-items', n);
  const isKnown = (await atHub.try('GET', `/customers/${phoneOf(n)}`)).status === 200;
  const guest = isKnown ? { customerType: 'CUSTOMER', customerId: phoneOf(n) } : {};
  const { orderId, message } = (await atHub.try('POST', '/pos/create-order', orderOf([dish.id], guest))).body;
  // The cloud's deletion of either may arrive just now.
  if (/not on the menu|no customer/.test(message)) return [];
  if (n % 3 > 0) await atHub.pay([orderId]);
  if (n % 5 === 0) await atHub.post('/orders/cancel', { orderIds: [orderId] });
  return [orderId];
}

test.each(fc.sample(evening, { seed: SEED, numRuns: RUNS }))(
  'whatever is edited, cut, lost or repeated, with clocks an hour apart, both ends come out equal (%#)',
  async ({ hubIsAhead, steps, mishaps }) => {
    const cafe = await openLinkedCafe();
    const { hub, cloud, atHub, inCloud, internet } = cafe;
    cloud.passTime(hubIsAhead ? -HOUR : HOUR);
    internet.meddle = meddler(mishaps);
    const sold: string[] = [];
    let edits = 0;

    for (const each of steps) {
      hub.passTime(7);
      if ('sell' in each) sold.push(...(await sell(cafe, each.sell)));
      else if ('edit' in each) {
        const end = each.atHub ? atHub : inCloud;
        const [method, path, body] = (await EDITS[each.edit]?.(end, each.n, cafe)) ?? ['', ''];
        const { status } = await end.try(method, path, body);
        expect([200, 404, 409], `${each.edit} gave ${status}`).toContain(status);
        edits += Number(status === 200);
      } else if (each.line === 'cut') internet.cut();
      else {
        internet.mend();
        if (each.line === 'settle') await cafe.inStep();
      }
    }
    internet.mend();

    const {
      orders = [],
      conflicts = [],
      customers = [],
      reservations = [],
      invoices = [],
    } = await cafe.expectEqual();
    expect(edits).toBeGreaterThan(10);
    expect(orders.map(({ id }) => id)).toEqual(sold.sort());
    expect(conflicts.filter(({ kind }) => kind === 'rejected')).toEqual([]);
    const merged = customers.filter(({ mergedInto }) => mergedInto).map(({ id }) => id);
    expect(
      [...orders, ...invoices, ...reservations].filter(({ customerId }) => merged.includes(customerId)),
    ).toEqual([]);
    expect(reservations.filter(({ startsAt, endsAt }) => endsAt <= startsAt)).toEqual([]);
    const report = '/reports?type=custom&from=2020-01-01&to=2099-01-01';
    expect((await inCloud.get(report)).revenueTotal).toBe((await atHub.get(report)).revenueTotal);
  },
);
