import Sqlite from 'better-sqlite3';
import type { Json } from '#tests/support/client.ts';
import type { Owner } from '#tests/support/owner.ts';
import { cents } from './menu.ts';

export interface StoredOrder {
  id: string;
  name: string;
  businessDay: string;
  tokenNo: number;
  tokenLabel: string;
  status: string;
  billId: string | null;
  items: { title: string; variant: string | null; addons: string[]; quantity: number; status: string }[];
}

export interface Issued {
  billId: string;
  series: string;
  number: number;
  tax: number;
  total: number;
}

/** What the hub's database file holds. Money is in cents. */
export interface Stored {
  /** SQLite's own verdict on the file. */
  integrity: string;
  orders: StoredOrder[];
  invoices: Issued[];
  creditNotes: Issued[];
  payments: { billId: string; kind: string; amount: number }[];
}

/** What the API of the hub, or of a node, says. */
export interface Told {
  invoices: { invoiceNo: string; orderIds: string[]; total: number }[];
  report: { orders: number; total: number; tax: number; credited: number };
}

export type Books = Stored & { told: Told };

/** Reads the file with plain SQL, and none of the hub's code. */
export function readStored(file: string): Stored {
  const database = new Sqlite(file, { readonly: true });
  const all = <Row>(query: string): Row[] => database.prepare<[], Row>(query).all();
  const issued = 'series, number, tax_total as tax, total';
  try {
    const orders = all<StoredOrder>(
      `select id, call_name as name, business_day as businessDay, token_no as tokenNo,
        token_label as tokenLabel, status, bill_id as billId from orders`,
    );
    const byId = new Map(orders.map((order) => [order.id, Object.assign(order, { items: [] as Json[] })]));
    for (const item of all<Json>('select * from order_items order by position')) {
      byId.get(item.order_id)?.items.push({
        title: item.title,
        variant: JSON.parse(item.variant)?.title ?? null,
        addons: JSON.parse(item.addons).map(({ title }: Json) => title),
        quantity: item.quantity,
        status: item.status,
      });
    }
    return {
      integrity: String(database.pragma('integrity_check', { simple: true })),
      orders,
      invoices: all(`select id as billId, ${issued} from invoices`),
      creditNotes: all(`select bill_id as billId, ${issued} from credit_notes`),
      payments: all('select bill_id as billId, kind, amount from payments'),
    };
  } finally {
    database.close();
  }
}

export async function askForTakings(owner: Owner): Promise<Told> {
  const day = (offset: number): string =>
    new Date(Date.now() + offset * 86_400_000).toISOString().slice(0, 10);
  const period = `type=custom&from=${day(-3)}&to=${day(1)}`;
  const report = await owner.get(`/reports?${period}`);
  return {
    invoices: (await owner.get(`/invoices?${period}`)).map((invoice: Json) => ({
      invoiceNo: invoice.invoice_no,
      orderIds: invoice.orders.map(({ order_id }: Json) => order_id),
      total: cents(invoice.total),
    })),
    report: {
      orders: report.ordersCount,
      total: cents(report.revenueTotal),
      tax: cents(report.taxTotal),
      credited: cents(report.creditedTotal),
    },
  };
}
