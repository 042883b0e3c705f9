import { randomBytes, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { WebSocket } from 'ws';
import { firstStamp, stampAfter } from '#core/changes/hybrid-clock.ts';
import { newOrigin } from '#core/db/fresh-start.ts';
import { newId } from '#core/db/ids.ts';
import { API_ROOT } from '#shared/api/endpoint.ts';
import { Line } from '#sync/line.ts';
import { PROTOCOLS, SYNC_PATH, syncApi, type Position, type Transaction } from '#sync/protocol.ts';
import { Client } from '#tests/support/client.ts';
import type { Recording } from './recording.ts';

const ABOUT = { protocols: [...PROTOCOLS], name: 'Simulated hub', version: '0' };

/** A hub with no database: it speaks the real protocol, and sends a recorded sale again under new ids and numbers. */
export class SimulatedHub {
  orders = 0;
  private readonly origin = newOrigin();
  private readonly logId = randomUUID();
  private readonly recording: Recording;
  private stamp = firstStamp(this.origin);
  private epoch = 0;
  private line: Line | undefined;
  private held: Position | null = null;
  private restOfSale: Transaction[] = [];
  private waiting: { transaction: Transaction; stored: () => void }[] = [];
  private sent: typeof this.waiting = [];

  constructor(recording: Recording) {
    this.recording = recording;
  }

  /** Resolves once the cloud has its restaurant. If the cloud ever hangs up, that ends the benchmark. */
  async link(url: string, code: string) {
    const { origin, logId } = this;
    const restaurant = { id: randomUUID(), isInUse: true, logId, stamp: this.stamp, epoch: 0 };
    const secret = randomBytes(32).toString('base64url');
    const linked = await new Client(url).post(syncApi.link.path, { ...ABOUT, code, secret, restaurant });
    Object.assign(this, { epoch: linked.epoch, stamp: linked.stamp });

    const headers = { authorization: `Bearer ${linked.credential}` };
    const socket = new WebSocket(url.replace('http', 'ws') + API_ROOT + SYNC_PATH, { headers });
    const [[response]] = await Promise.all([once(socket, 'upgrade'), once(socket, 'open')]);
    const line = (this.line = new Line(socket, response.socket));
    line.send({ type: 'hello', ...ABOUT, logId, origin, epoch: this.epoch, acknowledged: null, holds: null });
    if ((await line.next())?.type !== 'welcome') throw new Error(`No welcome: ${await line.closed}`);
    void this.listen(line);
    await this.send(this.recording.copy);
  }

  /** The next step of a sale. Resolves when the cloud acknowledges it. */
  step() {
    if (this.restOfSale.length === 0) this.restOfSale = this.newSale();
    const now = this.restOfSale.splice(0, 1);
    this.stamp = stampAfter(this.stamp, Date.now(), this.origin);
    return this.send(now.map(({ changes }) => ({ changes, stamp: this.stamp, epoch: this.epoch })));
  }

  switchOff() {
    this.line?.drop();
    this.line = undefined;
  }

  private newSale(): Transaction[] {
    const { sale } = this.recording;
    const made = sale.flatMap(({ changes }) => changes).filter(({ kind }) => kind === 'insert');
    const text = made.reduce((json, { id }) => json.replaceAll(id, newId()), JSON.stringify(sale));
    const number = ++this.orders;
    const numbers: Record<string, unknown> = { tokenNo: number, tokenLabel: String(number), number };
    return JSON.parse(text, (name, value) => (Object.hasOwn(numbers, name) ? numbers[name] : value));
  }

  private send(transactions: Transaction[]) {
    const stored = transactions.map(
      (transaction) => new Promise<void>((resolve) => this.waiting.push({ transaction, stored: resolve })),
    );
    this.sendWhatWaits();
    return Promise.all(stored);
  }

  /** As a real hub does: one batch at a time, which holds all that came while the last was under way. */
  private sendWhatWaits() {
    if (this.sent.length > 0 || this.waiting.length === 0) return;
    [this.sent, this.waiting] = [this.waiting, []];
    const transactions = this.sent.map(({ transaction }) => transaction);
    const seq = transactions.reduce((sum, { changes }) => sum + changes.length, this.held?.seq ?? 0);
    this.line?.send({ type: 'batch', from: this.held, to: { seq, copyAt: null }, more: false, transactions });
  }

  private async listen(line: Line) {
    for (let message = await line.next(); message; message = await line.next()) {
      if (message.type === 'batch') line.send({ type: 'ack', to: message.to });
      if (message.type !== 'ack') continue;
      this.held = message.to;
      for (const { stored } of this.sent.splice(0)) stored();
      this.sendWhatWaits();
    }
    if (this.line) throw new Error(`The cloud hung up on a hub: ${await line.closed}`);
  }
}
