import { randomUUID } from 'node:crypto';
import { describe, expect, it, onTestFinished } from 'vitest';
import { minor } from '#shared/money/money.ts';
import type { Json } from '#tests/support/client.ts';
import { conflictsAt, openLinkedCafe } from '#tests/support/linked.ts';
import type { Owner } from '#tests/support/owner.ts';
import { plugInPrinter } from '#tests/support/printer.ts';
import { openCafe } from '#tests/support/restaurant.ts';

async function openDiningRoom() {
  const cafe = await openCafe();
  const g1 = { tableId: cafe.atTable.tableId };
  const [g2, g3] = [
    { tableId: await cafe.owner.addTable('G2') },
    { tableId: await cafe.owner.addTable('G3') },
  ];
  return { ...cafe, g1, g2, g3 };
}

const at = (place: object, more: object = {}) => ({ deliveryType: 'dinein', ...place, ...more });
const newTab = (name: string) => ({ tabId: randomUUID(), name, callName: name });

/** Each card on Orders, as "G1: #1 2×Burger@1". */
async function cards(owner: Owner) {
  const dish = ({ quantity, item_title, seat }: Json) => `${quantity}×${item_title}${seat ? `@${seat}` : ''}`;
  const round = ({ token_no, items }: Json) => `#${token_no} ${items.map(dish).join(' ')}`;
  return (await owner.get('/orders'))
    .map(
      ({ table_title, orders }: Json) =>
        `${table_title ?? orders[0].call_name}: ${orders.map(round).join(', ')}`,
    )
    .sort();
}

async function occupied(owner: Owner) {
  const { tables } = await owner.get('/reservations/getoccupiedtables');
  return tables.map(({ table_id, guests }: Json) => ({ tableId: table_id, guests }));
}

const refusal = (status: number, words: string) => new RegExp(`${status}: .*${words}`);

describe('moving a party', () => {
  it('takes its orders, paid or not, and its reservation, and frees the table it left', async () => {
    const { owner, burger, fries, g1, g2 } = await openDiningRoom();
    await owner.book(g1.tableId, '5550100100', { date: new Date().toISOString(), status: 'occupied' });
    const first = await owner.send([burger], at(g1));
    const second = await owner.send([fries], at(g1));
    await owner.pay([first.orderId]);

    const moved = await owner.post('/floor/move-party', {
      from: g1,
      to: g2,
      orderIds: [first.orderId, second.orderId],
    });

    expect(moved.message).toBe('Table G1 moved to Table G2.');
    expect(await cards(owner)).toEqual(['G2: #1 1×Burger, #2 1×Fries']);
    expect(await occupied(owner)).toEqual([{ ...g2, guests: 2 }]);
  });

  it('merges only when asked to, adds the guests up and numbers the newcomers on', async () => {
    const { owner, burger, fries, g1, g2 } = await openDiningRoom();
    await owner.send([{ id: burger, seat: 1 }], at(g2, { guests: 3 }));
    const { orderId } = await owner.send([{ id: fries, seat: 1 }, burger], at(g1, { guests: 2 }));
    const move = { from: g1, to: g2, orderIds: [orderId] };

    await expect(owner.post('/floor/move-party', move)).rejects.toThrow(refusal(409, 'Table G2 is occupied'));
    await expect(owner.post('/floor/move-party', { ...move, to: g1 })).rejects.toThrow(
      refusal(400, 'another table'),
    );
    await owner.post('/floor/move-party', { ...move, merge: true });

    expect(await cards(owner)).toEqual(['G2: #1 1×Burger@1, #2 1×Fries@4 1×Burger']);
    expect(await occupied(owner)).toEqual([{ ...g2, guests: 5 }]);
  });

  it('tells the kitchen of unserved dishes alone, and leaves the amounts of a split bill as they are', async () => {
    const { owner, burger, fries, water, g1, g2, g3 } = await openDiningRoom();
    const printer = await plugInPrinter(owner, { role: 'kitchen' });
    onTestFinished(printer.switchOff);
    const orderIds = [(await owner.send([{ id: burger, seat: 1 }, fries], at(g1))).orderId];
    await owner.send([water], at(g3));
    const [, served] = (await owner.openOrders())[0].items;
    await expect.poll(printer.texts).toHaveLength(1);
    await owner.post(`/orders/update-status/${served.id}`, { status: 'delivered' });
    await owner.post('/bills/split', { orderIds, plan: { by: 'even', ways: 3 } });

    await owner.post('/floor/move-party', { from: g1, to: g2, orderIds });

    await expect.poll(() => printer.texts()[1]).toMatch(/MOVED FROM\s+TABLE G1.*G2.*Burger/s);
    expect(printer.texts()[1]).not.toContain('Fries');
    const move = { from: g2, to: g3 };
    await expect(owner.post('/floor/move-seat', { ...move, seat: 1 })).rejects.toThrow('is split');
    await expect(owner.post('/floor/move-party', { ...move, orderIds, merge: true })).rejects.toThrow(
      'is split',
    );
  });

  it('loses nothing when two people change one table at once', async () => {
    const { owner, burger, fries, water, g1, g2, g3 } = await openDiningRoom();
    const { orderId } = await owner.send([burger], at(g1));
    await owner.send([fries], at(g1, { follows: [orderId] }));

    const moves = await Promise.allSettled(
      [g2, g3].map((to) => owner.post('/floor/move-party', { from: g1, to, orderIds: [orderId] })),
    );
    await owner.send([water], at(g1, { follows: [orderId] }));
    await owner.send([burger], at(g1));

    const won = moves[0]?.status === 'fulfilled' ? 'G2' : 'G3';
    expect(moves.filter(({ status }) => status === 'rejected')).toMatchObject([
      { reason: { message: expect.stringMatching(refusal(409, `That party is now at Table ${won}`)) } },
    ]);
    expect(await cards(owner)).toEqual(['G1: #4 1×Burger', `${won}: #1 1×Burger, #2 1×Fries, #3 1×Water`]);
  });
});

describe('moving items', () => {
  it('divides a line as it was sold and cooked, and counts no dish or order twice', async () => {
    const { owner, inDatabase, burger, fries, g1, g2 } = await openDiningRoom();
    const { orderId } = await owner.send([{ id: burger, quantity: 3 }, fries], at(g1));
    await owner.setItems(orderId, 'preparing');
    const [{ id }] = (await owner.openOrder(orderId)).items;
    await inDatabase((db) =>
      db.update('orderItems', id, { discount: minor(100), serviceThousandths: 10_000 }),
    );
    await owner.post(`/menu-items/update/${burger}`, { title: 'Burger', price: 99 });
    const figures = async () => [
      await owner.get('/dashboard'),
      await owner.get('/reports'),
      await owner.get('/audit'),
      await owner.get('/go-live'),
    ];
    const before = await figures();
    const move = { from: g1, to: g2, items: [{ id, quantity: 1, of: 3 }] };

    await owner.post('/floor/move-items', move);

    await expect(owner.post('/floor/move-items', move)).rejects.toThrow(
      refusal(409, 'now 2 × Burger, not 3'),
    );
    expect(await cards(owner)).toEqual(['G1: #1 2×Burger 1×Fries', 'G2: #2 1×Burger']);
    const asSold = { price: 8, status: 'preparing', service_thousandths: 10_000, cancel_unseen: false };
    expect((await owner.openOrders()).map(({ items }) => items[0])).toMatchObject([
      { ...asSold, discount: 0.67 },
      { ...asSold, discount: 0.33 },
    ]);
    expect(await figures()).toEqual(before);
    expect((await owner.send([fries])).tokenNo).toBe(3);
  });

  it('moves a seat with its guest, and a round that it empties under its own token, but nothing paid', async () => {
    const { owner, burger, fries, water, g1, g2 } = await openDiningRoom();
    await owner.send([{ id: fries, seat: 2 }], at(g2, { guests: 2 }));
    await owner.send(
      [
        { id: burger, seat: 1 },
        { id: burger, seat: 2 },
      ],
      at(g1, { guests: 3 }),
    );
    await owner.send([{ id: fries, seat: 2 }], at(g1));
    const paid = await owner.send([{ id: water, seat: 2 }], at(g1));
    await owner.pay([paid.orderId]);
    const move = { from: g1, to: g2, seat: 2 };

    expect((await owner.post('/floor/move-seat', move)).message).toBe('Seat 2 is now seat 3 at Table G2.');

    await expect(owner.post('/floor/move-seat', move)).rejects.toThrow(refusal(409, 'nothing unpaid'));
    const items = [{ id: (await owner.openOrder(paid.orderId)).items[0].id, quantity: 1, of: 1 }];
    await expect(owner.post('/floor/move-items', { from: g1, to: g2, items })).rejects.toThrow(
      refusal(409, 'Water is paid for'),
    );
    expect(await cards(owner)).toEqual([
      'G1: #2 1×Burger@1, #4 1×Water@2',
      'G2: #1 1×Fries@2, #5 1×Burger@3, #3 1×Fries@3',
    ]);
    expect(await occupied(owner)).toEqual([
      { ...g1, guests: 2 },
      { ...g2, guests: 3 },
    ]);
  });

  it('pours nothing twice, gives each part back on its own, and reaches the cloud', async () => {
    const { atHub: owner, inCloud, expectEqual, inStep, water, fries, atTable } = await openLinkedCafe();
    const g1 = { tableId: atTable.tableId };
    await owner.post('/alchoholinventory/addandupdate', { name: 'Gin', total_quantity_ml: 1000 });
    await owner.post(`/alchoholinventory/pours/${water}`, { stock: 'Gin', ml: 50 });
    const { orderId } = await owner.send([{ id: water, quantity: 3 }, fries, fries], at(g1));
    const [drinks, side] = (await owner.openOrder(orderId)).items;
    const left = async () =>
      JSON.stringify(await owner.get('/alchoholinventory')).match(/total_quantity_ml":(\d+)/)?.[1];
    await inStep();
    const items = [
      { id: drinks.id, quantity: 2, of: 3 },
      { id: side.id, quantity: 1, of: 1 },
    ];
    const move = { from: g1, to: newTab('Ana'), items };

    await expect(inCloud.post('/floor/move-items', move)).rejects.toThrow('409');
    await owner.post('/floor/move-items', move);

    expect(await left()).toBe('850');
    await owner.post(`/orders/update-status/${drinks.id}`, { status: 'cancelled' });
    expect(await left()).toBe('900');
    await owner.post('/orders/cancel', { orderIds: [(await owner.openOrders())[1].id] });
    expect(await left()).toBe('1000');
    await expectEqual();
    expect(await conflictsAt(inCloud)).toEqual([]);
  });
});

describe('a bar tab', () => {
  it('gathers its own rounds, goes to a table and back, and stays open until staff close it', async () => {
    const { owner, water, fries, g1 } = await openDiningRoom();
    const [sam, otherSam] = [newTab('Sam'), newTab('Sam')];
    const orderIds = [
      (await owner.send([water], at(sam))).orderId,
      (await owner.send([fries], at(sam))).orderId,
    ];
    await owner.send([water], at(otherSam));
    await expect(owner.send([water], at(sam, g1))).rejects.toThrow(refusal(400, 'not both'));
    await expect(owner.send([water], at(sam, { callName: ' ' }))).rejects.toThrow(
      refusal(400, 'needs a name'),
    );

    await owner.post('/floor/move-party', { from: sam, to: g1, orderIds });
    expect(await cards(owner)).toEqual(['G1: #1 1×Water, #2 1×Fries', 'Sam: #3 1×Water']);
    await owner.post('/floor/move-party', { from: g1, to: sam, orderIds });
    await owner.pay(orderIds);
    await owner.post('/orders/deliver-all', { orderIds });

    expect(await cards(owner)).toEqual(['Sam: #1 1×Water, #2 1×Fries', 'Sam: #3 1×Water']);
    await owner.post('/orders/complete', { orderIds });
    expect(await cards(owner)).toEqual(['Sam: #3 1×Water']);
  });
});

describe('the floor plan', () => {
  it('keeps tables apart and on the grid, lets two change places, and forgets one that changes area', async () => {
    const { owner, g1, g2 } = await openDiningRoom();
    const spot = (x: number) => ({ x, y: 0, width: 2, height: 2, shape: 'round' });
    const arrange = (first: number, second: number) =>
      owner.post('/settings/store-tables/arrange', {
        tables: [
          { id: g1.tableId, spot: spot(first) },
          { id: g2.tableId, spot: spot(second) },
        ],
      });
    const spots = async () => (await owner.get('/floor')).tables.map((table: Json) => table.spot);

    await arrange(0, 2);
    await arrange(2, 0);
    await expect(arrange(4, 5)).rejects.toThrow(refusal(409, 'G1 and G2 would stand in the same place'));
    await expect(arrange(0, 19)).rejects.toThrow(refusal(400, '20 columns'));
    expect(await spots()).toEqual([spot(2), spot(0), undefined]);

    await owner.post(`/settings/store-tables/${g1.tableId}/update`, {
      title: 'G1',
      floor: 'Roof',
      seatingCapacity: 4,
    });
    await owner.post(`/settings/store-tables/${g2.tableId}/update`, {
      title: 'G2',
      floor: 'garden',
      seatingCapacity: 6,
    });
    expect(await spots()).toEqual([undefined, spot(0), undefined]);
  });
});
