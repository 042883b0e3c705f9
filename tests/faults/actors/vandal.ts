import { setTimeout as sleep } from 'node:timers/promises';
import type { Ledger } from '../ledger.ts';
import type { FaultKind, KillMoment, Mishap } from '../plan.ts';
import type { Premises } from '../premises.ts';
import type { Harm, Proxy } from '../proxy.ts';
import { until } from '../until.ts';

/** A fault that has met no traffic by now is called off, and tried on another line. */
const AIM_MS = 500;

interface Fault {
  /** What grows when it hits. */
  sign: keyof Harm;
  begin: (line: Proxy, ms: number) => void;
  /** Whether it goes on for a while after its first hit. */
  lasts?: true;
  end?: (line: Proxy) => void;
}

// An order or a payment on its way to the hub, a cook's tap, or a ticket on its way to a printer.
const WORTH_LOSING = /^POST \S+\/(pos\/|kitchen\/|orders\/(pay|cancel|deliver))|Guest \d/;

const FAULTS: Record<FaultKind, Fault> = {
  'lost reply': { sign: 'lostReplies', begin: (line) => void line.loseReply(WORTH_LOSING) },
  drop: { sign: 'dropped', begin: (line) => line.drop() },
  cut: {
    sign: 'refused',
    lasts: true,
    begin(line) {
      line.refuse();
      line.drop();
    },
  },
  delay: { sign: 'delayed', lasts: true, begin: (line, ms) => line.delay(ms / 4) },
  // Silence that ends in a reset, as when an access point restarts.
  stall: {
    sign: 'swallowed',
    lasts: true,
    begin: (line) => line.halfOpen({ newToo: true }),
    end: (line) => line.drop(),
  },
  // Silence that the two ends must find out for themselves.
  'half-open': { sign: 'swallowed', begin: (line) => line.halfOpen() },
};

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
    const { sign, begin, lasts, end } = FAULTS[kind];
    const ms = dice.between(100, 800);
    const hit = await until(async () => {
      const line = dice.pick(lines);
      if (this.broken.has(line)) return false;
      this.broken.add(line);
      const before = line.harm[sign];
      begin(line, ms);
      const hasHit = await until(() => line.harm[sign] > before, { withinMs: AIM_MS });
      if (hasHit && lasts) await sleep(ms);
      line.heal();
      end?.(line);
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
