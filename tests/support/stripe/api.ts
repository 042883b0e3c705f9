import type { Json } from '../client.ts';
import { DAY_MS, newId, type Account } from './account.ts';

export class ApiError extends Error {
  readonly status: number;
  readonly code: string | undefined;

  constructor(status: number, message: string, code?: string) {
    super(message);
    this.status = status;
    this.code = code;
  }
}

export function byId(records: Json[], id: string | null) {
  const record = records.find((each) => each.id === id);
  if (!record) throw new ApiError(404, `No such object: '${id}'`, 'resource_missing');
  return record;
}

/** The entries of a form that are written `name[key]`. */
function hash(form: URLSearchParams, name: string) {
  const inside = [...form].filter(([key]) => key.startsWith(`${name}[`));
  return Object.fromEntries(inside.map(([key, value]) => [key.slice(name.length + 1, -1), value]));
}

function page(records: Json[], form: URLSearchParams) {
  const all = records.toReversed();
  const from = all.findIndex(({ id }) => id === form.get('starting_after')) + 1;
  const to = from + Number(form.get('limit') ?? 10);
  return { object: 'list', data: all.slice(from, to), has_more: to < all.length };
}

function add(records: Json[], prefix: string, fields: object) {
  records.push({ id: newId(prefix), ...fields });
  return records.at(-1);
}

type Call = (account: Account, form: URLSearchParams, id: string) => Json;

/** The calls of Stripe's API that Servery makes, by method and path. */
export const CALLS: Partial<Record<string, Call>> = {
  'GET /v1/prices': ({ prices }, form) => {
    const keys = Object.values(hash(form, 'lookup_keys'));
    return page(
      prices.filter((price) => price.active && keys.includes(price.lookup_key)),
      form,
    );
  },

  'POST /v1/customers': ({ customers }, form) =>
    add(customers, 'cus', { object: 'customer', email: form.get('email'), metadata: hash(form, 'metadata') }),
  'GET /v1/customers/:id': ({ customers }, _form, id) => byId(customers, id),

  'POST /v1/checkout/sessions': (account, form) => {
    if (form.get('mode') !== 'subscription' || !form.get('success_url'))
      throw new ApiError(400, 'A recurring price needs mode=subscription and a success_url.');
    const session = add(account.sessions, 'cs', {
      object: 'checkout.session',
      status: 'open',
      customer: byId(account.customers, form.get('customer')).id,
      success_url: form.get('success_url'),
      cancel_url: form.get('cancel_url'),
      expires_at: account.now + DAY_MS / 1000,
      order: {
        price: byId(account.prices, form.get('line_items[0][price]')),
        metadata: hash(form, 'subscription_data[metadata]'),
      },
    });
    return Object.assign(session, { url: `${account.url}/checkout/${session.id}` });
  },
  'GET /v1/checkout/sessions/:id': ({ sessions, now }, _form, id) => {
    const session = byId(sessions, id);
    if (session.status === 'open' && now >= session.expires_at)
      Object.assign(session, { status: 'expired', url: null });
    return session;
  },

  'GET /v1/subscriptions': ({ customers, subscriptions }, form) => {
    const { id } = byId(customers, form.get('customer'));
    const isAsked = ({ status }: Json) => form.get('status') === 'all' || status !== 'canceled';
    return page(
      subscriptions.filter((each) => each.customer === id && isAsked(each)),
      form,
    );
  },
  'GET /v1/subscriptions/:id': ({ subscriptions }, _form, id) => byId(subscriptions, id),
  'DELETE /v1/subscriptions/:id': (account, _form, id) => {
    const subscription = byId(
      account.subscriptions.filter(({ status }) => status !== 'canceled'),
      id,
    );
    account.cancel(subscription);
    return subscription;
  },

  'GET /v1/invoices': ({ invoices }, form) => {
    const isAsked = ({ parent, status }: Json) =>
      parent.subscription_details.subscription === form.get('subscription') &&
      status === (form.get('status') ?? status);
    return page(invoices.filter(isAsked), form);
  },
  'GET /v1/invoices/:id': ({ invoices }, _form, id) => byId(invoices, id),
  'GET /v1/invoice_payments': ({ payments }, form) =>
    page(
      payments.filter(({ invoice }) => invoice === form.get('invoice')),
      form,
    ),
  'POST /v1/refunds': ({ refunds }, form) => {
    const payment_intent = form.get('payment_intent');
    if (refunds.some((refund) => refund.payment_intent === payment_intent))
      throw new ApiError(400, 'The charge has already been refunded.', 'charge_already_refunded');
    return add(refunds, 're', { object: 'refund', payment_intent, reason: form.get('reason') });
  },

  'POST /v1/billing_portal/sessions': ({ customers, url }, form) => ({
    id: newId('bps'),
    url: `${url}/portal/${byId(customers, form.get('customer')).id}`,
    return_url: form.get('return_url'),
  }),
};
