import { randomBytes } from 'node:crypto';
import type { Json } from '../client.ts';

export const PLAN_KEY = 'servery_monthly';
export const DAY_MS = 24 * 60 * 60 * 1000;
const MONTH_S = (30 * DAY_MS) / 1000;

export const newId = (prefix: string) => `${prefix}_${randomBytes(9).toString('hex')}`;

/** The records of one Stripe account, with the fields that the SDK's types give them, and what befalls them. */
export class Account {
  readonly prices: Json[] = [];
  readonly customers: Json[] = [];
  readonly sessions: Json[] = [];
  readonly subscriptions: Json[] = [];
  readonly invoices: Json[] = [];
  readonly payments: Json[] = [];
  readonly refunds: Json[] = [];
  /** Every event so far, oldest first, each with its record as it then was. */
  readonly events: Json[] = [];
  url = '';
  clock = () => Date.now();

  constructor() {
    this.addPrice(PLAN_KEY, 500);
  }

  get now() {
    return Math.floor(this.clock() / 1000);
  }

  addPrice(lookup_key: string, unit_amount: number, currency = 'usd') {
    const recurring = { interval: 'month', interval_count: 1 };
    const price = { id: newId('price'), object: 'price', active: true, type: 'recurring', recurring };
    this.prices.push({ ...price, lookup_key, unit_amount, currency });
    return this.prices.at(-1);
  }

  completeCheckout(session: Json) {
    if (session.status !== 'open') throw new Error(`The Checkout session is ${session.status}`);
    const { price, metadata } = session.order;
    const subscription = this.startSubscription(session.customer, price, metadata);
    Object.assign(session, { status: 'complete', url: null, subscription: subscription.id });
    this.emit('checkout.session.completed', session);
    return subscription;
  }

  startSubscription(customer: string, price = this.prices[0], metadata = {}) {
    const item = {
      id: newId('si'),
      object: 'subscription_item',
      price,
      current_period_end: this.now + MONTH_S,
    };
    const subscription: Json = {
      id: newId('sub'),
      object: 'subscription',
      customer,
      metadata,
      status: 'incomplete',
      created: this.now,
      cancel_at: null,
      cancel_at_period_end: false,
      ended_at: null,
      items: { object: 'list', data: [item], has_more: false },
    };
    this.subscriptions.push(subscription);
    this.emit('customer.subscription.created', subscription);
    this.payInvoice(this.raiseInvoice(subscription));
    return subscription;
  }

  /** Starts the next period, and charges for it. */
  renew(subscription: Json, card: 'pays' | 'fails') {
    subscription.items.data[0].current_period_end += MONTH_S;
    const invoice = this.raiseInvoice(subscription);
    if (card === 'pays') this.payInvoice(invoice);
    else this.failToCharge(subscription);
  }

  failToCharge(subscription: Json) {
    this.emit(
      'invoice.payment_failed',
      this.invoices.find(({ id }) => id === subscription.latest_invoice),
    );
    this.update(subscription, { status: 'past_due' });
  }

  payInvoice(invoice: Json) {
    Object.assign(invoice, { status: 'paid', amount_paid: invoice.amount_due });
    const payment = { type: 'payment_intent', payment_intent: newId('pi') };
    this.payments.push({ id: newId('inpay'), invoice: invoice.id, status: 'paid', payment });
    this.emit('invoice.paid', invoice);
    const subscription = this.subscriptions.find(({ latest_invoice }) => latest_invoice === invoice.id);
    if (subscription) this.update(subscription, { status: 'active' });
  }

  update(subscription: Json, fields: object) {
    this.emit('customer.subscription.updated', Object.assign(subscription, fields));
  }

  cancel(subscription: Json) {
    Object.assign(subscription, { status: 'canceled', ended_at: this.now });
    this.emit('customer.subscription.deleted', subscription);
  }

  private raiseInvoice(subscription: Json) {
    const id = newId('in');
    subscription.latest_invoice = id;
    this.invoices.push({
      id,
      object: 'invoice',
      customer: subscription.customer,
      parent: { type: 'subscription_details', subscription_details: { subscription: subscription.id } },
      status: 'open',
      created: this.now,
      status_transitions: { finalized_at: this.now },
      amount_due: subscription.items.data[0].price.unit_amount,
      amount_paid: 0,
      hosted_invoice_url: `${this.url}/invoice/${id}`,
    });
    return this.invoices.at(-1);
  }

  private emit(type: string, record: Json) {
    const data = { object: structuredClone(record) };
    this.events.push({ id: newId('evt'), object: 'event', type, created: this.now, data });
  }
}
