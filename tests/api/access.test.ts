import { describe, expect, onTestFinished, test } from 'vitest';
import { buildHub } from '#lan/build-hub.ts';
import { Client } from '#tests/support/client.ts';
import { startCloud } from '#tests/support/cloud.ts';
import { orderOf, signIn, type Owner } from '#tests/support/owner.ts';
import { openCafe, openRestaurant, SETUP_CODE, startHub } from '#tests/support/restaurant.ts';
import { describedRoutes } from './described-routes.ts';
import {
  ALL_SCOPES,
  NO_SCOPES,
  PAIRED_TILL_ONLY,
  SIGNED_OUT,
  WHO_MAY_CALL,
  WHO_MAY_LISTEN,
} from './who-may-call.ts';

type Staff = Awaited<ReturnType<Owner['addStaff']>>;

const ADMIN = 'admin';

function setScopes(owner: Owner, { credentials }: Staff, userScopes: string[]) {
  return owner.post(`/users/update/${credentials.username}`, { name: 'Test Staff', userScopes });
}

/** A stranger, the owner, then one user who holds no scope and each scope in turn, all in the same session. */
async function* everyone(owner: Owner): AsyncGenerator<[who: string, client: Client]> {
  yield [SIGNED_OUT, new Client(owner.url)];
  yield [ADMIN, owner];
  const staff = await owner.addStaff([]);
  yield [NO_SCOPES, staff];
  for (const scope of ALL_SCOPES) {
    await setScopes(owner, staff, [scope]);
    yield [scope, staff];
  }
}

function rightAnswer(who: string, allowed: string[] = []) {
  if ((who === ADMIN && allowed !== PAIRED_TILL_ONLY) || allowed.includes(who)) return 'let in';
  return who === SIGNED_OUT ? '401' : '403';
}

const ROLES = {
  hub: () => openRestaurant().then(({ hub, owner }) => ({ server: hub, owner })),
  cloud: () => startCloud().then(async (server) => ({ server, owner: await server.register() })),
};

describe.each(['hub', 'cloud'] as const)('the %s', (role) => {
  test('every route that is served is described, and has its line in the table of who may call it', async () => {
    const { server } = await ROLES[role]();
    const described = (await describedRoutes(new Client(server.url))).map(({ name }) => name);
    const served = server.api.endpoints.map(
      ({ method, path }) => `${method} ${path.replace(/:(\w+)/g, '{$1}')}`,
    );

    expect(served.filter((name) => !described.includes(name))).toEqual([]);
    expect(described.sort()).toEqual(Object.keys(WHO_MAY_CALL[role]).sort());
  });

  test('every route lets in those whose screens need it, and nobody else', async () => {
    const { owner } = await ROLES[role]();
    const routes = await describedRoutes(owner);
    const mistakes: string[] = [];

    for await (const [who, { cookie }] of everyone(owner)) {
      const ask = async ({ name, method, path }: (typeof routes)[number]) => {
        // No such id and half a body: a call that is let in goes no further, so none disturbs the next.
        const answer = await fetch(owner.url + path.replace(/\{\w+\}/g, 'nothing'), {
          method,
          headers: { cookie, 'content-type': 'application/json' },
          ...(method !== 'GET' && { body: '{' }),
        });
        await answer.arrayBuffer();
        const got = [200, 400, 404].includes(answer.status) ? 'let in' : String(answer.status);
        const right = rightAnswer(who, WHO_MAY_CALL[role][name]);
        if (got !== right) mistakes.push(`${name} as ${who}: ${got}, not ${right}`);
      };
      await Promise.all(routes.map(ask));
    }
    expect(mistakes).toEqual([]);
  });

  test('each view opens for those whose screens show it, and a socket with no credential never opens', async () => {
    const { owner } = await ROLES[role]();
    const mistakes: string[] = [];

    for await (const [who, client] of everyone(owner)) {
      for (const [query, allowed] of Object.entries(WHO_MAY_LISTEN)) {
        const got = await client.listen(query).then(
          ({ socket }) => (socket.terminate(), 'let in'),
          (error: Error) => error.message.replace('Unexpected server response: ', ''),
        );
        const right = rightAnswer(who, allowed);
        if (got !== right) mistakes.push(`/live${query} as ${who}: ${got}, not ${right}`);
      }
    }
    expect(mistakes).toEqual([]);
  });
});

describe('routes', () => {
  test('a route that does not say who may call it stops the server from starting', async () => {
    const { database } = await startHub();
    const { app } = await buildHub({ database, allowHosts: [], setupCode: SETUP_CODE, logger: false });
    onTestFinished(() => app.close());

    const start = async () => app.get('/api/v1/forgotten', () => ({})).ready();
    await expect(start()).rejects.toThrow('GET /api/v1/forgotten does not say who may call it');
  });
});

describe('sockets', () => {
  test('the screens that guests can reach learn no name, phone, item or price from the orders', async () => {
    const { owner, burger } = await openCafe();
    await owner.post('/customers/add', { phone: '5550100200', name: 'Private Person' });
    const order = () => owner.send([burger], { customerType: 'CUSTOMER', customerId: '5550100200' });
    const board = await owner.addStaff(['ORDER_STATUS_DISPLAY']);
    const display = await (await owner.addStaff(['CUSTOMER_DISPLAY'])).listen();
    const orders = await owner.listen();
    await order();

    const live = await board.listen();
    const { seq } = await live.next('snapshot');
    await order();
    const resumed = await board.listen(`?cursor=${seq}`);
    for (const socket of [live, resumed]) {
      const { order: token } = await socket.next('new_order');
      expect(token).toMatchObject({ token_no: 2, state: 'preparing' });
    }
    // Every screen is told of this, after all that came before it.
    await owner.addTable('G2');
    for (const socket of [live, display, orders]) await socket.next('changed');

    const secrets = /Private Person|5550100200|Burger|price/;
    expect(JSON.stringify(orders.messages)).toMatch(secrets);
    expect(JSON.stringify([live.messages, resumed.messages, display.messages])).not.toMatch(secrets);
    expect(display.messages.map(({ type }) => type)).not.toContain('new_order');
    expect((await board.try('GET', '/orders')).status).toBe(403);
  });

  test('taking a scope away closes the sockets that needed it, and leaves the others open', async () => {
    const { owner, fries } = await openCafe();
    const cook = await owner.addStaff(['KITCHEN', 'ORDER_STATUS_DISPLAY']);
    const kitchen = await cook.listen('?view=kitchen');
    const board = await cook.listen('?view=board');

    await setScopes(owner, cook, ['ORDER_STATUS_DISPLAY']);
    await owner.send([fries]);
    expect(await kitchen.closed).toBe(4403);
    expect(kitchen.messages.map(({ type }) => type)).not.toContain('new_order');
    expect((await board.next('new_order')).order.token_no).toBe(1);
  });
});

describe('in service', () => {
  test("a cook's session cannot pay, cancel, or read the users or the takings, even as kitchen manager", async () => {
    const { owner, burger } = await openCafe();
    const cook = await owner.addStaff(['KITCHEN'], 'Kitchen manager');
    const { orderId } = await owner.send([burger]);
    const before = await owner.openOrder(orderId);
    const bill = { orderIds: [orderId], subTotal: 8, taxTotal: 0, total: 8 };

    for (const path of ['/orders/pay', '/orders/complete-and-pay-order', '/orders/cancel'])
      await expect(cook.post(path, bill)).rejects.toThrow('403');
    for (const path of ['/users', '/dashboard', '/invoices'])
      await expect(cook.get(path)).rejects.toThrow('403');
    expect(await owner.openOrder(orderId)).toEqual(before);
  });

  test('a cashier cannot cancel an order until they are made a manager', async () => {
    const { owner, burger } = await openCafe();
    const cashier = await owner.addStaff(['POS'], 'Cashier');
    const orderIds = [(await cashier.send([burger])).orderId];

    await expect(cashier.post('/orders/cancel', { orderIds })).rejects.toThrow('403');
    await owner.post(`/users/update/${cashier.credentials.username}`, {
      name: 'Sam',
      designation: 'Shift MANAGER',
    });
    await cashier.post('/orders/cancel', { orderIds });
    expect(await owner.openOrders()).toEqual([]);
  });

  test("a cart line that claims a price of 0.01 is charged the menu's price", async () => {
    const { owner, burger } = await openCafe();
    const cashier = await owner.addStaff(['POS']);
    const cheap = { id: burger, price: 0.01 };

    const paidAtOnce = orderOf([cheap], { netTotal: 0.01, taxTotal: 0, total: 0.01 });
    await expect(cashier.post('/pos/create-order-and-invoice', paidAtOnce)).rejects.toThrow('409');
    await cashier.pay([(await cashier.send([cheap])).orderId]);
    expect(await owner.get('/invoices?type=today')).toMatchObject([{ total: 8 }]);
  });

  test('a user deleted while their till is open gets 401 at the next call, and their socket closes', async () => {
    const { owner, fries } = await openCafe();
    const cashier = await owner.addStaff(['POS']);
    const socket = await cashier.listen();
    const { orderId } = await cashier.send([fries]);

    await owner.delete(`/users/delete/${cashier.credentials.username}`);
    await expect(cashier.send([fries])).rejects.toThrow('401');
    expect(await socket.closed).toBe(4401);
    await expect(cashier.listen()).rejects.toThrow('401');
    expect(await owner.pay([orderId])).toHaveProperty('invoiceId');
  });

  test('twenty tills behind one address all sign in and ring through a rush, and none is rate-limited', async () => {
    const { hub, owner, fries } = await openCafe();
    const { credentials } = await owner.addStaff(['POS']);

    const ring = async () => {
      const till = await signIn(hub.url, credentials);
      for (let order = 0; order < 10; order++) await till.send([fries]);
    };
    await Promise.all(Array.from({ length: 20 }, ring));
    expect(await owner.openOrders()).toHaveLength(200);
  });
});
