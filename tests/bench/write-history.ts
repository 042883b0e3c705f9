import Sqlite from 'better-sqlite3';
import type { Tables } from '#core/db/tables.ts';
import { toSnakeCase } from '#shared/api/snake-cased.ts';
import { minor, type MenuPrice } from '#shared/money/money.ts';
import { priceBill, type Tax } from '#shared/money/pricing.ts';
import { businessDayOf, type StoreClock } from '#shared/time/business-day.ts';

const A_YEAR = { orders: 200_000, customers: 20_000, reservations: 10_000 };
const MENU_ITEMS = 1000;

const YEAR_MS = 365 * 86_400_000;
const FIRST_NAMES = 'Ada Ben Cleo Dev Eli Fay Gus Hana Ivo Jun Kit Lea Mo Nia Omar Pia'.split(' ');

/** The same history on every run. */
function seededRandom() {
  let state = 42;
  return (below: number) => Math.floor(((state = (state * 48_271) % 2_147_483_647) / 2_147_483_647) * below);
}

function tableWriter(sqlite: Sqlite.Database, tenantId: string) {
  const statements = new Map<string, Sqlite.Statement>();
  const written = new WeakMap<object, string>();
  const stored = (value: unknown) => {
    if (!value || typeof value !== 'object') return typeof value === 'boolean' ? Number(value) : value;
    if (!written.has(value)) written.set(value, JSON.stringify(value));
    return written.get(value);
  };
  return <Name extends keyof Tables>(table: Name, row: Tables[Name]) => {
    if (!statements.has(table)) {
      const columns = ['tenantId', ...Object.keys(row)].map((name) => `"${toSnakeCase(name)}"`);
      statements.set(
        table,
        sqlite.prepare(
          `insert into ${toSnakeCase(table)} (${columns.join()}) values (${columns.map(() => '?').join()})`,
        ),
      );
    }
    statements.get(table)?.run(tenantId, ...Object.values(row).map(stored));
  };
}

/**
 * Writes years of paid orders, up to this moment, straight into a stopped hub's sample restaurant. Through the API
 * it would take hours. Every item sells equally often, which makes each day's roll-up as large as it can be.
 */
export function writeHistory(file: string, years: number, clock: StoreClock) {
  const sqlite = new Sqlite(file);
  for (const pragma of ['journal_mode = OFF', 'synchronous = OFF', 'cache_size = -500000'])
    sqlite.pragma(pragma);
  const idsIn = (table: string) => sqlite.prepare(`select id from ${table}`).pluck().all() as string[];
  const [[tenantId], [userId], [taxId], categories, tables, paymentTypes] = [
    'tenants',
    'users',
    'taxes',
    'categories',
    'dining_tables',
    'payment_types',
  ].map(idsIn);
  const insert = tableWriter(sqlite, tenantId);
  const random = seededRandom();
  const pick = <Item>(items: Item[], among = items.length) => items[random(among)];
  const start = Date.now() - years * YEAR_MS;
  const timeOf = (index: number, perYear: number) => Math.floor(start + (index * YEAR_MS) / perYear);
  let made = 0;
  let [lastTime, prefix] = [NaN, ''];
  const idAt = (time: number) => {
    if (time !== lastTime)
      [lastTime, prefix] = [time, time.toString(16).padStart(12, '0').replace(/^.{8}/, '$&-')];
    return `${prefix}-7000-8000-${(made++).toString(16).padStart(12, '0')}`;
  };
  sqlite.exec('begin');

  const taxes: Tax[] = [{ id: taxId, title: 'Sample sales tax', rate: 5, type: 'exclusive' }];
  const menu = Array.from({ length: MENU_ITEMS - idsIn('menu_items').length }, (_, index) => {
    const item = {
      id: idAt(start),
      title: `Sample dish ${index}`,
      categoryId: pick(categories),
      noPreparation: false,
    };
    const cents = 300 + random(2000);
    const price = (cents * 10) as MenuPrice;
    insert('menuItems', {
      ...item,
      price,
      netPrice: null,
      takeawayTaxIds: null,
      deliveryTaxIds: null,
      allergens: [],
      openPrice: false,
      taxIds: [taxId],
      image: null,
      position: 100 + index,
      sample: true,
      archivedAt: null,
    });
    return { ...item, unitPrice: minor(cents) };
  });

  const customers = Array.from({ length: years * A_YEAR.customers }, (_, index) => {
    const createdAt = timeOf(index, A_YEAR.customers);
    const [id, phone, name] = [
      idAt(createdAt),
      String(5_550_000_000 + index),
      `${pick(FIRST_NAMES)} Sample${index}`,
    ];
    const unsaid = { email: null, gender: null, birthDate: null, archivedAt: null };
    insert('customers', {
      id,
      phone,
      phoneKey: phone,
      name,
      search: `${name.toLowerCase()} ${phone}`,
      mergedInto: null,
      createdAt,
      updatedAt: createdAt,
      ...unsaid,
    });
    return id;
  });
  const customerAt = (share: number) => pick(customers, Math.ceil(share * customers.length));

  for (let index = 0, count = years * A_YEAR.reservations; index < count; index++) {
    const at = timeOf(index, A_YEAR.reservations);
    const times = { startsAt: at, endsAt: at + 5_400_000, seatedAt: at, createdAt: at, updatedAt: at };
    const party = {
      customerId: customerAt(index / count),
      tableIds: [pick(tables)],
      area: null,
      peopleCount: 2,
      notes: null,
    };
    insert('reservations', {
      id: idAt(at),
      status: 'completed',
      uniqueCode: index.toString(36).toUpperCase().padStart(6, 'X'),
      ...party,
      ...times,
    });
  }

  const baskets = Array.from({ length: 20_000 }, () =>
    priceBill(
      Array.from({ length: 1 + random(4) }, () => ({ ...pick(menu), quantity: 1 + random(2), taxes })),
    ),
  );
  const seller = { storeName: 'Test Kitchen', address: null, phone: null, email: null, taxNumber: null };
  const addons: [] = [];
  let token = { businessDay: '', tokenNo: 0 };
  for (let index = 0, count = years * A_YEAR.orders; index < count; index++) {
    const at = timeOf(index, A_YEAR.orders);
    const businessDay = businessDayOf(at, clock);
    token = { businessDay, tokenNo: businessDay === token.businessDay ? token.tokenNo + 1 : 1 };
    const [orderId, billId, { lines, ...totals }] = [idAt(at), idAt(at), pick(baskets)];
    const currency = 'USD';
    const [deliveryType, tableId] =
      index % 2 ? (['dinein', pick(tables)] as const) : (['takeaway', null] as const);
    const customerId = random(3) === 0 ? customerAt(index / count) : null;

    insert('orders', {
      id: orderId,
      revision: 4,
      epoch: 0,
      businessDay,
      tokenNo: token.tokenNo,
      tokenLabel: String(token.tokenNo),
      status: 'completed',
      paymentStatus: 'paid',
      deliveryType,
      tableId,
      customerId,
      currency,
      callName: null,
      deliveryAddress: null,
      billId,
      placedAt: at,
      placedBy: userId,
      readyAt: null,
      closedAt: at,
    });
    for (const [position, { line, subtotal, taxTotal, total, taxes: charged }] of lines.entries()) {
      const [id, { title, categoryId, unitPrice, quantity }] = [idAt(at), line];
      insert('orderItems', {
        id,
        orderId,
        position,
        menuItemId: line.id,
        categoryId,
        title,
        unitPrice,
        quantity,
        taxes,
        variant: null,
        addons,
        notes: null,
        noPreparation: false,
        status: 'delivered',
        startedAt: at,
        completedAt: at,
        cancelledAt: null,
        cancelledBy: null,
        cancelReason: null,
        unseenSince: null,
      });
      insert('billLines', {
        id: idAt(at),
        billId,
        orderId,
        orderItemId: id,
        quantity,
        subtotal,
        taxTotal,
        total,
        taxes: charged,
      });
    }
    insert('payments', {
      id: idAt(at),
      billId,
      creditNoteId: null,
      paymentTypeId: paymentTypes[0],
      title: 'Cash',
      kind: 'cash',
      currency,
      amount: totals.total,
      tendered: totals.total,
      businessDay,
      takenAt: at,
      takenBy: userId,
    });
    insert('invoices', {
      id: billId,
      series: 'A',
      number: index + 1,
      currency,
      businessDay,
      issuedAt: at,
      issuedBy: userId,
      seller,
      deliveryType,
      tableId,
      customerId,
      ...totals,
    });
  }
  sqlite.exec('commit');
  sqlite.close();
}
