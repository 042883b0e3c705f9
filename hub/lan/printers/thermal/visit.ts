import type { PrinterRow } from '#core/db/tables.ts';
import { Network } from './escpos.ts';
import { ASK_STATUS, PROBLEMS, readStatus } from './status.ts';

// How long to wait for the status of a printer that may have none, before sending without it.
const GREETING_MS = { unknown: 400, hangsUp: 25, mute: 25 };
// How long to wait for a word that may never come, from a printer that owes none.
const LINGER_MS = 250;
const SLOWEST_BYTES_PER_MS = 10;

export interface Line extends Pick<PrinterRow, 'host' | 'port' | 'habit'> {
  patienceMs: number;
  signal: AbortSignal;
}

export interface Delivery {
  /** Null when the printer is well, and took all that was sent. */
  problem: string | null;
  /** Whether any of a job left the hub. */
  sent: boolean;
  /** As far as is now known. */
  habit: PrinterRow['habit'];
}

/**
 * One connection: ask the status, send the job if there is one, and wait for a sign that it was read. A finished
 * write is none, as it only fills a buffer. Resolves once the connection is closed.
 */
export function visit(line: Line, job: () => Buffer | null): Promise<Delivery> {
  const { habit, patienceMs, signal } = line;
  // What to report if the connection ended now.
  const delivery: Delivery = { problem: PROBLEMS.unreachable, sent: false, habit };
  if (signal.aborted) return Promise.resolve(delivery);
  const network = new Network(line.host, line.port);
  const socket = network.device;
  let phase: 'greeting' | 'awaitingAnswer' | 'awaitingHangUp' | 'settled' = 'greeting';
  /** It answered before the job went, so its next answer comes from behind the job. */
  let isTalking = false;
  let timer: NodeJS.Timeout | undefined;

  function after(milliseconds: number, next: () => void): void {
    clearTimeout(timer);
    // After a stall of our own, timers run before sockets are read. Let what has arrived be heard first.
    const own = setTimeout(() => setImmediate(() => timer === own && next()), milliseconds);
    timer = own;
  }

  function hangUp(): void {
    socket.destroy();
  }

  function giveUp(problem: string | null = PROBLEMS.stalled): void {
    delivery.problem = problem;
    hangUp();
  }

  /** Parts politely, or a printer that takes one connection may refuse the next. */
  function settle(problem: string | null): void {
    phase = 'settled';
    delivery.problem = problem;
    socket.end();
    after(LINGER_MS, hangUp);
  }

  function awaitHangUp(size: number): void {
    phase = 'awaitingHangUp';
    socket.end();
    const isMute = habit === 'mute' && !isTalking;
    const waitMs = isMute ? LINGER_MS : delivery.sent ? patienceMs : patienceMs / 2;
    after(waitMs + size / SLOWEST_BYTES_PER_MS, () => giveUp(isMute ? null : PROBLEMS.stalled));
  }

  function proceed(): void {
    if (!socket.writable) return hangUp();
    const bytes = job();
    if (!bytes) return isTalking ? settle(null) : awaitHangUp(0);
    Object.assign(delivery, { problem: PROBLEMS.cutOff, sent: true });
    network.write(isTalking ? Buffer.concat([bytes, ASK_STATUS]) : bytes);
    if (!isTalking) return awaitHangUp(bytes.length);
    phase = 'awaitingAnswer';
    after(LINGER_MS, () => awaitHangUp(bytes.length));
  }

  function hear(bytes: Buffer): void {
    const status = readStatus(bytes);
    if (!status || phase === 'settled') return;
    delivery.habit = 'answers';
    if (status.problem) return settle(status.problem);
    if (phase === 'greeting') {
      isTalking = true;
      return proceed();
    }
    // A late answer to the greeting says nothing of the job sent meanwhile.
    if (isTalking || !delivery.sent) settle(null);
  }

  return new Promise((resolve) => {
    socket.on('connect', () => {
      delivery.problem = PROBLEMS.busy;
      socket.setNoDelay();
      network.write(ASK_STATUS);
      if (habit === 'answers') after(patienceMs, giveUp);
      else after(GREETING_MS[habit ?? 'unknown'], proceed);
    });
    socket.on('end', () => {
      // Only a hang-up that follows ours shows that the printer read to the end.
      if (phase === 'awaitingHangUp') {
        delivery.problem = isTalking ? PROBLEMS.unconfirmed : null;
        if (delivery.habit !== 'answers') delivery.habit = 'hangsUp';
      }
      hangUp();
    });
    socket.on('close', () => {
      clearTimeout(timer);
      timer = undefined;
      signal.removeEventListener('abort', hangUp);
      resolve(delivery);
    });
    signal.addEventListener('abort', hangUp);
    after(patienceMs, hangUp);
    network.read(hear).open();
  });
}
