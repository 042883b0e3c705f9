import { setTimeout as sleep } from 'node:timers/promises';
import type { CloudSide } from '../cloud-side.ts';
import type { Ledger } from '../ledger.ts';
import { type CloudKill, type FaultKind, type Mishap, onTheLink } from '../plan.ts';
import { until } from '../until.ts';
import { strike } from './line-faults.ts';

/** Longer than a hub waits before it first dials again. */
const AIM_MS = 5000;

/** Breaks the cloud and the hub's line to it, each time once the hub is back online. */
export class CloudVandal {
  private readonly side: CloudSide;
  private readonly ledger: Ledger;
  private readonly longestMs: number;

  constructor(side: CloudSide, ledger: Ledger, isBrisk = false) {
    this.side = side;
    this.ledger = ledger;
    this.longestMs = isBrisk ? 500 : 4000;
  }

  async breakTheLink({ kind, dice }: Mishap<FaultKind>): Promise<void> {
    const ms = dice.between(100, this.longestMs);
    const hit = await until(async () => {
      await this.hubIsOnline();
      return strike(this.side.link, kind, { ms, aimMs: AIM_MS, worthLosing: /^/ });
    });
    if (!hit) throw new Error(`A fault (${kind}) found no traffic to hit on the link.`);
    this.ledger.count(onTheLink(kind));
  }

  async kill({ kind, dice }: Mishap<CloudKill>): Promise<void> {
    const { cloud } = this.side;
    const whileDown = (): Promise<void> => sleep(dice.between(0, this.longestMs));
    await this.hubIsOnline();
    await sleep(dice.between(0, 300));
    if (kind === 'PostgreSQL' && cloud.hasPostgres) await cloud.crashDatabase(whileDown);
    else await cloud.restart(kind === 'one node' ? [dice.pick(cloud.nodes)] : cloud.nodes, whileDown);
    this.ledger.count(cloud.hasPostgres ? kind : 'one node');
  }

  private async hubIsOnline(): Promise<void> {
    const isOnline = async (): Promise<boolean> => {
      const died = this.side.cloud.nodes.find((node) => node.hasDied());
      if (died) throw new Error(`A node of the cloud died by itself. It said:\n${died.output()}`);
      // The hub may be dead itself just now.
      return (await this.side.hubStatus().catch(() => null))?.online ?? false;
    };
    if (!(await until(isOnline, { everyMs: 100 })))
      throw new Error(`The hub did not find its cloud again: ${(await this.side.hubStatus()).problem}`);
  }
}
