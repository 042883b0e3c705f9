import { spawn, type ChildProcess } from 'node:child_process';
import { Readable, Writable } from 'node:stream';
import * as z from 'zod';
import type { Pace } from '../pace.ts';
import { DevTools } from './devtools.ts';
import { browserArguments } from './profile.ts';

const NO_DISPLAY = /Missing X server|cannot open display|Failed to connect to Wayland display/i;
const NO_SANDBOX = /No usable sandbox|SUID sandbox|Failed to move to new namespace/i;
const KEPT_OUTPUT = 4000;

const targets = z.object({
  targetInfos: z.array(z.object({ targetId: z.string(), type: z.string(), url: z.string() })),
});
const attached = z.object({ sessionId: z.string() });
const LOOK_AT_PAGE = `({
  origin: location.origin,
  isSmall: outerWidth > 0 && outerWidth < 0.9 * screen.width,
  displaySize: screen.width + ',' + screen.height,
})`;
const seen = z.object({
  origin: z.string(),
  isSmall: z.boolean(),
  displaySize: z.string().regex(/^\d+,\d+$/),
});
const evaluated = z.object({ result: z.object({ value: seen }) });

export interface BrowserOptions {
  program: string;
  profile: string;
  url: string;
  pace: Pace;
}

function causeOfExit(status: number | string | null, output: string): string {
  const display = process.env.WAYLAND_DISPLAY || process.env.DISPLAY;
  if (NO_DISPLAY.test(output)) return display ? `cannot open the display ${display}` : 'has no display';
  if (NO_SANDBOX.test(output)) return 'cannot set up its sandbox (is chromium-sandbox installed?)';
  return status === 0 ? 'was closed' : `ended (${status}) ${output.trim().split('\n').at(-1)}`.trim();
}

/** One life of the browser. It is ended as soon as its page has crashed or hung. */
export class BrowserRun {
  /** Resolves to what happened, in words that follow "The browser". */
  readonly ended: Promise<string>;
  /** Known only where --kiosk alone left the window small, as under X with no window manager. */
  windowSize: string | undefined;
  private readonly options: BrowserOptions;
  private readonly child: ChildProcess;
  private readonly devTools: DevTools;
  private page: string | undefined;
  private isChecking = false;
  private answeredAt = performance.now();
  private reason: string | undefined;
  private killing: NodeJS.Timeout | undefined;

  constructor(options: BrowserOptions, windowSize?: string) {
    const { program, profile, url, pace } = options;
    this.options = options;
    this.windowSize = windowSize;
    // In a group of its own, so that its helpers can be ended with it.
    this.child = spawn(program, browserArguments(profile, url, windowSize), {
      stdio: ['ignore', 'ignore', 'pipe', 'pipe', 'pipe'],
      detached: true,
    });
    const [, , errors, toBrowser, fromBrowser] = this.child.stdio;
    if (!(toBrowser instanceof Writable && fromBrowser instanceof Readable))
      throw new Error('It has no pipes.');
    this.devTools = new DevTools(toBrowser, fromBrowser, (event) => {
      if (event === 'Inspector.targetCrashed') this.end('had a page that crashed');
    });
    let output = '';
    errors?.on('data', (data: Buffer) => (output = (output + data.toString()).slice(-KEPT_OUTPUT)));

    const watching = setInterval(() => this.watch(), pace.pageCheckEveryMs);
    this.ended = new Promise<string>((resolve) => {
      this.child.on('error', ({ message }) => resolve(`could not be started: ${message}`));
      // A turn later, so that its last words have been read.
      this.child.on('exit', (code, signal) =>
        setImmediate(() => resolve(this.reason ?? causeOfExit(code ?? signal, output))),
      );
    }).finally(() => {
      this.reason ??= 'has ended';
      clearInterval(watching);
      clearTimeout(this.killing);
      this.kill();
      for (const pipe of this.child.stdio) pipe?.destroy();
    });
  }

  /** Politely first, so that what a till has stored is written out. */
  end(reason: string): void {
    if (this.reason) return;
    this.reason = reason;
    this.devTools.ask('Browser.close').catch(() => undefined);
    this.killing = setTimeout(() => this.kill(), this.options.pace.closeWithinMs);
  }

  private kill(): void {
    try {
      if (this.child.pid) process.kill(-this.child.pid, 'SIGKILL');
    } catch {
      // Nothing of it is left.
    }
  }

  private watch(): void {
    if (performance.now() - this.answeredAt > this.options.pace.hungAfterMs) this.end('stopped answering');
    // A check also fails while the page is being replaced. Only a run of failures counts.
    else this.check().catch(() => undefined);
  }

  private async check(): Promise<void> {
    const { targetInfos } = targets.parse(await this.devTools.ask('Target.getTargets'));
    // A page stands still for as long as its print dialog is open.
    if (targetInfos.some(({ url }) => url.startsWith('chrome://print'))) this.answeredAt = performance.now();
    const targetId = targetInfos.find(({ type }) => type === 'page')?.targetId;
    if (this.isChecking || !targetId) return;
    this.isChecking = true;
    await this.checkPage(targetId).finally(() => (this.isChecking = false));
  }

  private async checkPage(firstTargetId: string): Promise<void> {
    const { devTools, options } = this;
    if (!this.page) {
      const wanted = { targetId: firstTargetId, flatten: true };
      this.page = attached.parse(await devTools.ask('Target.attachToTarget', wanted)).sessionId;
      await devTools.ask('Inspector.enable', {}, this.page);
    }
    const answer = await devTools.ask(
      'Runtime.evaluate',
      { expression: LOOK_AT_PAGE, returnByValue: true },
      this.page,
    );
    const { origin, isSmall, displaySize } = evaluated.parse(answer).result.value;
    if (isSmall && !this.windowSize && process.env.DISPLAY && !process.env.WAYLAND_DISPLAY) {
      this.windowSize = displaySize;
      return this.end('did not fill the display');
    }
    // From an error page or another site, a screen with no keyboard has no way back.
    if (origin === options.url) this.answeredAt = performance.now();
    else await devTools.ask('Page.navigate', { url: `${options.url}/` }, this.page);
  }
}
