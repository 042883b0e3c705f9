import { Network } from './escpos.ts';

const CONNECT_MS = 3000;
// Long enough for a busy printer to hang up, or a talkative one to give its status. Cheap ones never do.
const GREETING_MS = 25;
const KNOWN_TALKER_GREETING_MS = 400;
// Silence may be a printer that has stopped reading. One that has answered is only slow.
const SILENT_FINISH_MS = 3500;
const TALKATIVE_FINISH_MS = 30_000;
const SLOWEST_BYTES_PER_MS = 10;

const WHY_OFFLINE = Buffer.of(0x10, 0x04, 2);
const COVER_OPEN = 0x04;
const OUT_OF_PAPER = 0x20;

const PROBLEMS = {
  unreachable: 'The printer cannot be reached. Check its power, its cable and its address.',
  busy: 'The printer hung up. It may be busy with another device.',
  stalled: 'The printer stopped taking data.',
  coverOpen: "The printer's cover is open.",
  outOfPaper: 'The printer is out of paper.',
};

export interface Delivery {
  /** Null when the printer took it all. */
  problem: string | null;
  /** Whether any of it left the hub. */
  sent: boolean;
  /** Whether the printer gave its status, in time or not. */
  answered: boolean;
}

/**
 * Sends one job over a connection of its own, and resolves once that is closed. A finished write proves nothing,
 * as it only fills a buffer. The proof is that the printer reads to the end and hangs up, or answers a question
 * put after the job.
 */
export function deliver(
  { host, port, answeredBefore }: { host: string; port: number; answeredBefore: boolean },
  bytes: Buffer,
  signal: AbortSignal,
): Promise<Delivery> {
  // What to report if the connection ended now.
  const delivery: Delivery = { problem: PROBLEMS.unreachable, sent: false, answered: false };
  if (signal.aborted) return Promise.resolve(delivery);
  const network = new Network(host, port);
  const socket = network.device;
  let awaitsReceipt = false;
  let timer: NodeJS.Timeout | undefined;

  function after(milliseconds: number, next: () => void): void {
    clearTimeout(timer);
    timer = setTimeout(next, milliseconds);
  }

  function hangUp(): void {
    socket.destroy();
  }

  function send(talkative: boolean): void {
    if (!socket.writable) return hangUp();
    Object.assign(delivery, { problem: PROBLEMS.stalled, sent: true });
    awaitsReceipt = talkative;
    network.write(talkative ? Buffer.concat([bytes, WHY_OFFLINE]) : bytes);
    socket.end();
    after((talkative ? TALKATIVE_FINISH_MS : SILENT_FINISH_MS) + bytes.length / SLOWEST_BYTES_PER_MS, hangUp);
  }

  function hear([status = 0]: Buffer): void {
    delivery.answered = true;
    if (awaitsReceipt) {
      delivery.problem = null;
      after(SILENT_FINISH_MS, hangUp);
    } else if (delivery.sent) after(TALKATIVE_FINISH_MS, hangUp);
    if (delivery.sent) return;
    if (!(status & (COVER_OPEN | OUT_OF_PAPER))) return send(true);
    delivery.problem = status & COVER_OPEN ? PROBLEMS.coverOpen : PROBLEMS.outOfPaper;
    hangUp();
  }

  return new Promise((resolve) => {
    socket.on('connect', () => {
      delivery.problem = PROBLEMS.busy;
      socket.setNoDelay();
      network.write(WHY_OFFLINE);
      // After a stall of our own, timers run before sockets are read. Let what has arrived be heard first.
      after(answeredBefore ? KNOWN_TALKER_GREETING_MS : GREETING_MS, () =>
        setImmediate(() => delivery.sent || send(false)),
      );
    });
    socket.on('end', () => {
      if (delivery.sent) delivery.problem = null;
      else hangUp();
    });
    socket.on('close', () => {
      clearTimeout(timer);
      signal.removeEventListener('abort', hangUp);
      resolve(delivery);
    });
    signal.addEventListener('abort', hangUp);
    after(CONNECT_MS, hangUp);
    network.read(hear).open();
  });
}
