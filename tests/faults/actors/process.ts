import type { startProgram } from '#tests/support/program.ts';
import { type Proxy, startProxy } from '../proxy.ts';

type Program = Awaited<ReturnType<typeof startProgram>>;

/** A server that can be killed. It comes back on a new port each time, and its lines follow it. */
export class Process {
  protected running: Program | undefined;
  private readonly launch: () => Promise<Program>;
  private readonly lines: Proxy[] = [];
  private starting: Promise<unknown> | undefined;
  private isClosed = false;

  constructor(launch: () => Promise<Program>) {
    this.launch = launch;
  }

  async newLine(): Promise<Proxy> {
    const line = await startProxy(this.port());
    this.lines.push(line);
    return line;
  }

  async start(): Promise<void> {
    if (this.isClosed) return;
    this.starting = this.launch().then((program) => (this.running = program));
    await this.starting;
    for (const line of this.lines) line.pointAt(this.port());
  }

  /** The signal is sent before this returns its promise. */
  async kill(): Promise<void> {
    const { running } = this;
    this.running = undefined;
    for (const line of this.lines) line.pointAt(undefined);
    await running?.stop('SIGKILL');
  }

  /** Whether it ended with nobody killing it. */
  hasDied(): boolean {
    return this.running?.hasExited() ?? false;
  }

  /** What the present process has printed. */
  output(): string {
    return this.running?.output() ?? '';
  }

  port(): number | undefined {
    return this.running && Number(new URL(this.running.url).port);
  }

  /** Leaves no process behind, even when a run breaks off between a kill and the next start. */
  async close(): Promise<void> {
    this.isClosed = true;
    await Promise.allSettled([this.starting]);
    await this.kill();
    await Promise.all(this.lines.map((line) => line.close()));
  }
}
