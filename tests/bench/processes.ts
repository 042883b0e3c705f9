// Linux alone tells these cheaply enough to ask many times a second.
import { readdirSync, readFileSync } from 'node:fs';
import { constants, setPriority } from 'node:os';

const TICKS_A_SECOND = 100;
const PAGE_BYTES = 4096;

/** From the state on, which is the third field of stat(5). Empty once the process has ended. */
function statOf(pid: number | string) {
  try {
    return readFileSync(`/proc/${pid}/stat`, 'utf8')
      .replace(/^.*\) /s, '')
      .split(' ')
      .map(Number);
  } catch {
    return [];
  }
}

function withChildren(pid: number) {
  const all = readdirSync('/proc').map(Number).filter(Boolean);
  return [pid, ...all.filter((other) => statOf(other)[1] === pid)];
}

export function megabytesOf(pid: number) {
  return (Number(/VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1]) * 1024) / 1e6;
}

export function megabytesWithChildren(pid: number) {
  const pages = withChildren(pid).map((each) => statOf(each)[21] ?? 0);
  return (pages.reduce((sum, each) => sum + each, 0) * PAGE_BYTES) / 1e6;
}

/** So far, by a process and its children, living or not. */
export function cpuSecondsOf(pid: number) {
  const ticks = withChildren(pid).flatMap((each) => statOf(each).slice(11, 15));
  return ticks.reduce((sum, each) => sum + each, 0) / TICKS_A_SECOND;
}

/** It and its children then get only the time that others leave. A priority belongs to a thread. */
export function giveWay(pid: number) {
  for (const each of withChildren(pid))
    for (const thread of readdirSync(`/proc/${each}/task`))
      setPriority(Number(thread), constants.priority.PRIORITY_LOW);
}
