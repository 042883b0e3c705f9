import { setTimeout as pause } from 'node:timers/promises';
import type { PrinterRow } from '#core/db/tables.ts';
import { Turns } from '#core/turns.ts';
import type { Delivery } from '../thermal/visit.ts';
import type { Pace } from './pace.ts';

// `ESC p`, on pin 2, for 50 ms. escpos's own `cashdraw` garbles the last byte.
const DRAWER_PULSE = Buffer.of(0x1b, 0x70, 0, 25, 250);

/** The connections to the printers: one at a time to an address, as one machine may have both roles. */
export class Lines {
  private readonly turns = new Turns();
  private readonly stopping = new AbortController();
  private readonly pace: Pace;

  constructor(pace: Pace) {
    this.pace = pace;
  }

  get isCut(): boolean {
    return this.stopping.signal.aborted;
  }

  /** Asks how the printer is, and prints nothing. */
  check(printer: PrinterRow): Promise<Delivery> {
    return this.send(printer, () => null);
  }

  /** `bytes` is asked at the last moment, once the printer has been found well. */
  send(printer: PrinterRow, bytes: () => Buffer | null): Promise<Delivery> {
    return this.turns.take(`${printer.host} ${printer.port}`, async () => {
      // escpos brings a large tree of modules, which a hub that prints nothing need not hold.
      const { deliver } = await import('../thermal/deliver.ts');
      return deliver({ ...printer, patienceMs: this.pace.patienceMs, signal: this.stopping.signal }, bytes);
    });
  }

  /** At most once, and soon or never: a drawer that springs open by itself invites theft. */
  async openDrawer(printer: PrinterRow): Promise<void> {
    const deadline = performance.now() + this.pace.drawerMs;
    const isInTime = (): boolean => performance.now() < deadline && !this.isCut;
    // A printer in trouble would keep the pulse in its buffer, and fire it once mended.
    let isDoubtful = printer.status === 'offline';
    while (isInTime()) {
      if (!isDoubtful || !(await this.check(printer)).problem) {
        if ((await this.send(printer, () => (isInTime() ? DRAWER_PULSE : null))).sent) return;
      }
      isDoubtful = true;
      await pause(this.pace.retryMs, undefined, { ref: false });
    }
  }

  cut(): void {
    this.stopping.abort();
  }
}
