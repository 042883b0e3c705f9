import type { Trouble } from '#shared/api/troubles.ts';
import type { Doubt } from './hub-clock.ts';

const MINUTE_MS = 60_000;
const HOUR_MS = 60 * MINUTE_MS;
const UNITS = [
  ['years', 365.25 * 24 * HOUR_MS],
  ['days', 24 * HOUR_MS],
  ['hours', HOUR_MS],
] as const;

function inWords(milliseconds: number): string {
  const span = Math.abs(milliseconds);
  const [unit, length] = UNITS.find(([, each]) => span >= 1.5 * each) ?? ['minutes', MINUTE_MS];
  return `${Math.round(span / length)} ${unit}`;
}

export function clockTrouble(doubt: Doubt): Pick<Trouble, 'level' | 'message'> {
  if (doubt.kind === 'leapt') {
    return {
      level: 'warning',
      message: `The clock of the hub's computer jumped ${inWords(doubt.byMs)} ahead, and new sales follow it. Confirm the time under Health.`,
    };
  }
  const { from, computerAheadMs } = doubt;
  const off = `${inWords(computerAheadMs)} ${computerAheadMs > 0 ? 'ahead' : 'behind'}`;
  if (from === 'owner') {
    return {
      level: 'warning',
      message: `The clock of the hub's computer is ${off}. The hub keeps the time you gave it until it is switched off. Set the computer's date and time.`,
    };
  }
  if (from === 'lastRecord') {
    return {
      level: 'urgent',
      message: `The hub's clock looks ${off}, so sales may get the wrong date. Keep selling; a manager can confirm the time under Health.`,
    };
  }
  return {
    level: Math.abs(computerAheadMs) > HOUR_MS ? 'urgent' : 'warning',
    message: `The clock of the hub's computer jumped ${off.replace('behind', 'back')}, so the hub is keeping its own time. Keep selling; a manager can confirm the time under Health.`,
  };
}
