import { Dice } from './dice.ts';
import { DISHES, type Line } from './menu.ts';

export interface Settings {
  seed: number;
  orders: number;
  kills: number;
  faults: number;
  /** With neither of these, there is no cloud. */
  cloudKills?: number;
  cloudFaults?: number;
  /** Leaves out the fault that a device takes ten or twenty seconds to notice. */
  brisk?: boolean;
  without?: 'key' | 'order-id';
}

/** What a guest wants, and how the till goes about it. */
export interface Wish {
  /** The name to call. It follows the sale onto every row and ticket, whatever its id. */
  name: string;
  lines: Line[];
  paysNow: boolean;
  paysBy: 'cash' | 'card';
  cancels: boolean;
  /** What stands between a retry and a second order. */
  guard: 'key' | 'order id' | 'outbox';
  /** Whether the guest is handed the food at once, should the hub be out of reach. */
  servedIfOffline: boolean;
}

export const KILL_MOMENTS = ['mid-request', 'mid-commit', 'mid-print'] as const;
export const FAULT_KINDS = ['lost reply', 'drop', 'cut', 'delay', 'stall', 'half-open'] as const;
export const CLOUD_KILLS = ['one node', 'PostgreSQL', 'both nodes'] as const;

export type CloudKill = (typeof CLOUD_KILLS)[number];
export type KillMoment = (typeof KILL_MOMENTS)[number];
export type FaultKind = (typeof FAULT_KINDS)[number];

export interface Mishap<Kind> {
  kind: Kind;
  /** It is due once this many sales have been rung. */
  after: number;
  /** For whatever else it leaves to chance. */
  dice: Dice;
}

export function wishOf(seed: number, number: number): Wish {
  const dice = new Dice(seed, `sale ${number}`);
  const lines = Array.from({ length: dice.between(1, 3) }, (): Line => {
    const dish = dice.pick(DISHES);
    return {
      dish,
      variant: dice.pick([null, ...Object.keys(dish.variants ?? {})]),
      addons: Object.keys(dish.addons ?? {}).filter(() => dice.percent(40)),
      quantity: dice.between(1, 4),
    };
  });
  return {
    name: `Guest ${number}`,
    lines,
    paysNow: dice.percent(65),
    paysBy: dice.pick(['cash', 'card'] as const),
    cancels: dice.percent(6),
    guard: dice.pick(['key', 'order id', 'outbox', 'outbox'] as const),
    servedIfOffline: dice.percent(30),
  };
}

/** The kinds take turns, so that even a short run meets them all. */
function spread<Kind>(
  { seed, orders }: Settings,
  count: number,
  kinds: readonly Kind[],
  nameOf: (kind: Kind) => string = String,
): Mishap<Kind>[] {
  const mishaps: Mishap<Kind>[] = [];
  while (mishaps.length < count) {
    for (const kind of kinds.slice(0, count - mishaps.length)) {
      const dice = new Dice(seed, `${nameOf(kind)} ${mishaps.length}`);
      mishaps.push({ kind, after: dice.between(1, Math.ceil(orders * 0.95)), dice });
    }
  }
  return mishaps.sort((a, b) => a.after - b.after);
}

export function killsOf(settings: Settings): Mishap<KillMoment>[] {
  return spread(settings, settings.kills, KILL_MOMENTS);
}

function faultKindsIn({ brisk }: Settings): FaultKind[] {
  return FAULT_KINDS.filter((kind) => !(brisk && kind === 'half-open'));
}

export function faultsOf(settings: Settings): Mishap<FaultKind>[] {
  // A lost reply is what doubles an order, so it gets more turns.
  const kinds: FaultKind[] = [...faultKindsIn(settings), 'lost reply', 'lost reply', 'lost reply'];
  return spread(settings, settings.faults, kinds);
}

export function hasCloud({ cloudKills, cloudFaults }: Settings): boolean {
  return cloudKills !== undefined || cloudFaults !== undefined;
}

export function cloudKillsOf(settings: Settings): Mishap<CloudKill>[] {
  return spread(settings, settings.cloudKills ?? 0, [...CLOUD_KILLS, 'one node', 'one node']);
}

/** What a fault is counted as when it hits the hub's line to the cloud. */
export function onTheLink(kind: FaultKind): string {
  return `link ${kind}`;
}

export function linkFaultsOf(settings: Settings): Mishap<FaultKind>[] {
  return spread(settings, settings.cloudFaults ?? 0, faultKindsIn(settings), onTheLink);
}
