import { once } from 'node:events';
import { type Socket, connect, createServer } from 'node:net';

const LOOPBACK = '127.0.0.1';

/** What a proxy has done to real traffic. A fault that met no connection or byte counts nothing. */
export interface Harm {
  /** Connections reset by `drop`. */
  dropped: number;
  /** Connections turned away by `refuse`. */
  refused: number;
  /** Chunks held back by `delay`. */
  delayed: number;
  /** Answers that the target gave and the caller never got. */
  lostReplies: number;
  /** Chunks that vanished in a half-open connection. */
  swallowed: number;
}

/** A bad network between a screen and the hub, or between the hub and a printer or its cloud. */
export interface Proxy {
  readonly port: number;
  readonly url: string;
  readonly harm: Readonly<Harm>;
  /** Sends new connections to these ports, in turn. With none, they are reset, as by a server that is down. */
  pointAt(...ports: (number | undefined)[]): void;
  /** Resets every open connection. New ones pass. */
  drop(): void;
  /** Resets every new connection until healed. With `drop`, the target is out of reach. */
  refuse(): void;
  /** Holds everything back by this long each way, in order, until healed. */
  delay(ms: number): void;
  /**
   * Lets the next request whose first bytes match reach the target, and resets its connection
   * when the answer comes. Resolves at that moment; `heal` calls off one that is still waiting.
   */
  loseReply(request?: RegExp): Promise<void>;
  /**
   * Every open connection goes silent for good: both ends stay open, and neither a byte nor a
   * close passes. With `newToo`, so does every connection made before `heal`.
   */
  halfOpen(options?: { newToo?: boolean }): void;
  /** Ends every fault. Half-open connections stay silent, for their ends to find out. */
  heal(): void;
  close(): Promise<void>;
}

interface Link {
  readonly ends: Socket[];
  silent: boolean;
  onReplyLost?: () => void;
}

interface Faults {
  refusing?: boolean;
  silent?: boolean;
  delayMs?: number;
  replyToLose?: { request: RegExp; lost: () => void } | undefined;
}

function reset(link: Link): void {
  for (const end of link.ends) {
    // A socket that is connecting, or has sent its last byte, cannot be reset.
    if (end.destroyed || end.connecting || end.writableEnded) end.destroy();
    else end.resetAndDestroy();
  }
}

/** Starts a TCP proxy on a loopback port of its own, which stays the same when the target's changes. */
export async function startProxy(targetPort?: number): Promise<Proxy> {
  const harm: Harm = { dropped: 0, refused: 0, delayed: 0, lostReplies: 0, swallowed: 0 };
  const links = new Set<Link>();
  let targets = targetPort === undefined ? [] : [targetPort];
  let turn = 0;
  let faults: Faults = {};

  /** Carries one direction of a link. `admit` sees each chunk first, and may keep it back. */
  function carry(link: Link, from: Socket, to: Socket, admit: (chunk: Buffer) => boolean): void {
    let queue = Promise.resolve();
    const inTurn = (step: () => void): void => {
      const due = faults.delayMs ? new Promise((resolve) => setTimeout(resolve, faults.delayMs)) : undefined;
      queue = queue.then(() => due).then(() => (link.silent ? undefined : step()));
    };
    from.on('data', (chunk: Buffer) => {
      if (link.silent) harm.swallowed += 1;
      else if (admit(chunk)) {
        if (faults.delayMs) harm.delayed += 1;
        inTurn(() => to.write(chunk));
      }
    });
    from.on('end', () => inTurn(() => to.end()));
    from.on('error', () => inTurn(() => reset(link)));
  }

  function accept(caller: Socket): void {
    const link: Link = { ends: [caller], silent: faults.silent ?? false };
    const watch = (end: Socket): void => {
      end.on('error', () => end.destroy());
      end.on('close', () => link.ends.every((each) => each.destroyed) && links.delete(link));
    };
    links.add(link);
    watch(caller);

    if (link.silent) {
      caller.on('data', () => (harm.swallowed += 1));
      return;
    }
    if (faults.refusing) harm.refused += 1;
    const target = targets[turn++ % targets.length];
    if (faults.refusing || target === undefined) return reset(link);

    const callee = connect({ host: LOOPBACK, port: target, allowHalfOpen: true, noDelay: true });
    link.ends.push(callee);
    watch(callee);
    carry(link, caller, callee, (chunk) => {
      if (faults.replyToLose?.request.test(chunk.toString('latin1'))) {
        link.onReplyLost = faults.replyToLose.lost;
        faults.replyToLose = undefined;
      }
      return true;
    });
    carry(link, callee, caller, () => {
      if (!link.onReplyLost) return true;
      harm.lostReplies += 1;
      reset(link);
      link.onReplyLost();
      return false;
    });
  }

  const server = createServer({ allowHalfOpen: true, noDelay: true }, accept).listen(0, LOOPBACK);
  await once(server, 'listening');
  const address = server.address();
  if (address === null || typeof address === 'string') throw new Error('The proxy has no port.');

  return {
    port: address.port,
    url: `http://${LOOPBACK}:${address.port}`,
    harm,
    pointAt(...ports) {
      targets = ports.filter((port) => port !== undefined);
    },
    drop() {
      for (const link of links) {
        if (link.ends.some((end) => !end.destroyed)) harm.dropped += 1;
        reset(link);
      }
    },
    refuse() {
      faults.refusing = true;
    },
    delay(ms) {
      faults.delayMs = ms;
    },
    loseReply(request = /^POST /) {
      return new Promise((lost) => {
        faults.replyToLose = { request, lost };
      });
    },
    halfOpen({ newToo = false } = {}) {
      for (const link of links) link.silent = true;
      faults.silent = newToo;
    },
    heal() {
      faults = {};
    },
    async close() {
      for (const link of links) reset(link);
      await once(server.close(), 'close');
    },
  };
}
