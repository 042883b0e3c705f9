import { setTimeout as sleep } from 'node:timers/promises';
import type { Ledger } from '../ledger.ts';
import type { FaultKind, KillMoment, Mishap } from '../plan.ts';
import type { Premises } from '../premises.ts';
import type { Proxy } from '../proxy.ts';
import { until } from '../until.ts';
import { strike } from './line-faults.ts';

/** A fault that has met no traffic by now is called off, and tried on another line. */
const AIM_MS = 500;

// An order or a payment on its way to the hub, a cook's tap, or a ticket on its way to a printer.
const WORTH_LOSING = /^POST \S+\/(pos\/|kitchen\/|orders\/(pay|cancel|deliver))|Guest \d/;

/** Breaks things, and counts only what hit. */
export class Vandal {
  private readonly broken = new Set<Proxy>();
  private readonly premises: Premises;
  private readonly ledger: Ledger;

  constructor(premises: Premises, ledger: Ledger) {
    this.premises = premises;
    this.ledger = ledger;
  }

  async breakALine({ kind, dice }: Mishap<FaultKind>): Promise<void> {
    const { devices, printers } = this.premises;
    const lines = [...devices, ...printers].map(({ line }) => line);
    const ms = dice.between(100, 800);
    const hit = await until(async () => {
      const line = dice.pick(lines);
      if (this.broken.has(line)) return false;
      this.broken.add(line);
      const hasHit = await strike(line, kind, { ms, aimMs: AIM_MS, worthLosing: WORTH_LOSING });
      this.broken.delete(line);
      return hasHit;
    });
    if (!hit) throw new Error(`A fault (${kind}) found no traffic to hit.`);
    this.ledger.count(kind);
  }

  async killTheHub({ kind, dice }: Mishap<KillMoment>): Promise<void> {
    const { hub, devices, printers } = this.premises;
    // A hub that has only just started has nothing to lose.
    const sold = this.ledger.sales.length;
    await until(() => this.ledger.sales.slice(sold).some(({ orderId }) => orderId));

    if (kind === 'mid-commit') {
      if (await hub.killAtNextWrite()) this.ledger.count('left a commit half written');
    } else if (kind === 'mid-print') {
      // The paper is out, and the hub has not heard so.
      await new Promise((killed) => {
        const stop = dice.pick(printers).onSheet(() => {
          stop();
          killed(hub.kill());
        });
      });
    } else {
      await sleep(dice.between(0, 50));
      await until(() => devices.some(({ writing }) => writing > 0), { everyMs: 1 });
      await hub.kill();
    }
    this.ledger.count(kind);
    await hub.start();
  }
}
