import { setImmediate as yieldToOrders } from 'node:timers/promises';
import * as z from 'zod';
import type { Reader } from '#core/db/reader.ts';
import type { Received } from '#shared/api/endpoint.ts';
import { taxShape } from '#shared/api/fields.ts';
import type { PrepTime, Report, reportsApi } from '#shared/api/reports.ts';
import { roundShares } from '#shared/money/divide.ts';
import { minor, toMajor } from '#shared/money/money.ts';
import type { Totals } from '#shared/money/pricing.ts';
import { businessDayOf } from '#shared/time/business-day.ts';
import { daysOf } from '#shared/time/period.ts';
import { countCustomers, countNewCustomers } from '../customers/count-customers.ts';
import { describeTopSellers, TOP_SELLERS } from '../dashboard/top-sellers.ts';
import { readStore } from '../settings/store.ts';
import type { RollUps } from './roll-ups.ts';
import type { Dimension, Figures } from './tally.ts';

const HOURS = 24;
const NONE: Figures = [0, 0, 0];
const taxOfKey = z.tuple([taxShape.title, taxShape.rate, taxShape.type]);

/** Archived ones too: they were sold. */
async function titlesIn(
  db: Reader,
  table: 'menuItems' | 'categories' | 'paymentTypes' | 'stations' | 'users',
): Promise<Map<string, string>> {
  await yieldToOrders();
  const rows = await (
    table === 'users'
      ? db.selectFrom(table).select(['id', 'name as title'])
      : db.selectFrom(table).select(['id', 'title'])
  ).execute();
  return new Map(rows.map(({ id, title }) => [id, title]));
}

/** To the nearest minor unit, half away from zero. */
function average(total: number, count: number): number {
  if (count === 0) return 0;
  const [share = 0] = roundShares({ numerators: [BigInt(Math.abs(total))], denominator: BigInt(count) });
  return total < 0 ? 0 - share : share;
}

/** Reads outside any transaction, and gives way to orders between its steps. */
export async function readReport(
  db: Reader,
  rollUps: RollUps,
  asked: Received<typeof reportsApi.read>,
  isAbandoned?: () => boolean,
): Promise<Report> {
  const store = await readStore(db);
  const range = daysOf(asked, businessDayOf(db.now, store));
  const currency = asked.currency ?? store.currency;
  const tallier = await rollUps.tally(db.tenantId, store, range, isAbandoned);

  const by = (dimension: Dimension): ReadonlyMap<string, Figures> => tallier.read(currency, dimension);
  const major = (amount: number): number => toMajor(minor(amount), currency);
  const totalsOf = ([, subtotal, tax]: Figures): Totals<number> => ({
    subtotal: major(subtotal),
    taxTotal: major(tax),
    total: major(subtotal + tax),
  });
  const ranked = async (
    dimension: Dimension,
    table: Parameters<typeof titlesIn>[1],
  ): Promise<({ id: string; title: string | null; count: number } & Totals<number>)[]> => {
    const titles = await titlesIn(db, table);
    const rows = [...by(dimension)].map(([id, figures]) => ({
      id,
      title: titles.get(id) ?? null,
      count: figures[0],
      ...totalsOf(figures),
    }));
    return rows.sort((a, b) => b.total - a.total || (a.id < b.id ? -1 : 1));
  };

  const timesOf = ([timed, seconds]: Figures): PrepTime => ({
    timed,
    averageSeconds: average(seconds, timed),
  });
  const slowestFirst = (
    dimension: Dimension,
    titles: ReadonlyMap<string, string>,
  ): ({ id: string; title: string | null } & PrepTime)[] =>
    [...by(dimension)]
      .map(([id, figures]) => ({ id, title: titles.get(id) ?? null, ...timesOf(figures) }))
      .sort((a, b) => b.averageSeconds - a.averageSeconds || (a.id < b.id ? -1 : 1));

  const whole = [...by('day').values()].reduce(
    (a, b): Figures => [a[0] + b[0], a[1] + b[1], a[2] + b[2]],
    NONE,
  );
  const { subtotal: netRevenue, taxTotal, total: revenueTotal } = totalsOf(whole);
  const [ordersCount] = by('orders').get('') ?? NONE;
  const ordered = [...by('ordered')].map(([menuItemId, [sold]]) => ({ menuItemId, sold }));
  ordered.sort((a, b) => b.sold - a.sold || (a.menuItemId < b.menuItemId ? -1 : 1));
  const firstHour = Number(store.dayStartsAt.slice(0, 2));
  const hours = Array.from({ length: HOURS }, (_, index) => (firstHour + index) % HOURS);
  const [, discount, service] = by('adjusted').get('') ?? NONE;
  const [, tips, rounding] = by('extras').get('') ?? NONE;

  return {
    ...range,
    currency,
    otherCurrencies: tallier.currencyCodes().filter((code) => code !== currency),
    ordersCount,
    averageOrderValue: major(average(whole[1] + whole[2], ordersCount)),
    netRevenue,
    taxTotal,
    revenueTotal,
    creditedTotal: major((by('credited').get('') ?? NONE)[1]),
    discountTotal: major(discount),
    serviceTotal: major(service),
    tipsTotal: major(tips),
    roundingTotal: major(rounding),
    writtenOffTotal: major((by('writtenOff').get('') ?? NONE)[1]),
    newCustomers: await countNewCustomers(db, range, store),
    repeatedCustomers: by('returning').size,
    totalCustomers: await countCustomers(db),
    topSellingItems: await describeTopSellers(db, ordered.slice(0, TOP_SELLERS), store.currency),
    byDay: [...by('day')].map(([day, figures]) => ({ day, invoices: figures[0], ...totalsOf(figures) })),
    byHour: hours.map((hour) => {
      const figures = by('hour').get(String(hour)) ?? NONE;
      return { hour, invoices: figures[0], ...totalsOf(figures) };
    }),
    byItem: (await ranked('item', 'menuItems')).map((row) => ({ ...row, quantity: row.count })),
    byCategory: (await ranked('category', 'categories')).map((row) => ({ ...row, quantity: row.count })),
    byStaff: (await ranked('staff', 'users')).map((row) => ({ ...row, invoices: row.count })),
    byPaymentType: (await ranked('paymentType', 'paymentTypes')).map((row) => ({
      ...row,
      payments: row.count,
    })),
    prepTimes: {
      byStation: slowestFirst('stationTime', await titlesIn(db, 'stations')),
      byItem: slowestFirst('itemTime', await titlesIn(db, 'menuItems')),
      byHour: hours
        .map((hour) => ({ hour, ...timesOf(by('hourTime').get(String(hour)) ?? NONE) }))
        .filter(({ timed }) => timed > 0),
    },
    byTax: [...by('tax')]
      .map(([key, [, base, amount]]) => {
        const [title, rate, type] = taxOfKey.parse(JSON.parse(key));
        return { title, rate, type, base: major(base), amount: major(amount) };
      })
      .sort((a, b) => b.amount - a.amount),
  };
}
