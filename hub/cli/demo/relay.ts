import { once } from 'node:events';
import { connect, createServer, type Socket } from 'node:net';
import * as z from 'zod';

export const LOOPBACK = '127.0.0.1';

/** Carries TCP connections to a port on this computer, over a line that can be cut. */
export class Relay {
  private readonly server = createServer({ noDelay: true }, (caller) => this.answer(caller));
  private readonly callers = new Set<Socket>();
  private readonly target: number;
  private cut = false;

  constructor(target: number) {
    this.target = target;
  }

  get isCut(): boolean {
    return this.cut;
  }

  /** Resolves to the port. */
  async listen(host: string, port: number): Promise<number> {
    await once(this.server.listen(port, host), 'listening');
    return z.object({ port: z.number() }).parse(this.server.address()).port;
  }

  /** Whoever dials a cut line hears nothing, as on a real one, and is put through if it comes back in time. */
  setCut(cut: boolean): void {
    if (cut === this.cut) return;
    this.cut = cut;
    for (const caller of this.callers) {
      if (cut) caller.destroy();
      else if (!caller.destroyed) this.putThrough(caller);
    }
  }

  async close(): Promise<void> {
    for (const caller of this.callers) caller.destroy();
    await once(this.server.close(), 'close');
  }

  private answer(caller: Socket): void {
    this.callers.add(caller);
    caller.on('error', () => caller.destroy()).on('close', () => this.callers.delete(caller));
    if (!this.cut) this.putThrough(caller);
  }

  private putThrough(caller: Socket): void {
    const called = connect({ host: LOOPBACK, port: this.target, noDelay: true });
    called.on('error', () => caller.destroy());
    caller.on('close', () => called.destroy());
    caller.pipe(called).pipe(caller);
  }
}
