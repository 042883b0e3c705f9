import { setTimeout as sleep } from 'node:timers/promises';
import type { FaultKind } from '../plan.ts';
import type { Harm, Proxy } from '../proxy.ts';
import { until } from '../until.ts';

interface Blow {
  /** How long one that lasts goes on after its first hit. */
  ms: number;
  /** One that has met no traffic by now is called off. */
  aimMs: number;
  /** The requests whose reply may be lost. */
  worthLosing: RegExp;
}

interface Fault {
  /** What grows when it hits. */
  sign: keyof Harm;
  begin: (line: Proxy, blow: Blow) => void;
  /** Whether it goes on for a while after its first hit. */
  lasts?: true;
  end?: (line: Proxy) => void;
}

const FAULTS: Record<FaultKind, Fault> = {
  'lost reply': { sign: 'lostReplies', begin: (line, { worthLosing }) => void line.loseReply(worthLosing) },
  drop: { sign: 'dropped', begin: (line) => line.drop() },
  cut: {
    sign: 'refused',
    lasts: true,
    begin(line) {
      line.refuse();
      line.drop();
    },
  },
  delay: { sign: 'delayed', lasts: true, begin: (line, { ms }) => line.delay(ms / 4) },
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

/** Breaks a line and heals it. Answers whether any traffic was hit. */
export async function strike(line: Proxy, kind: FaultKind, blow: Blow): Promise<boolean> {
  const { sign, begin, lasts, end } = FAULTS[kind];
  const before = line.harm[sign];
  begin(line, blow);
  const hasHit = await until(() => line.harm[sign] > before, { withinMs: blow.aimMs });
  if (hasHit && lasts) await sleep(blow.ms);
  line.heal();
  end?.(line);
  return hasHit;
}
