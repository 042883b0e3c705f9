import { setTimeout as pause } from 'node:timers/promises';
import { causeOf } from '#lan/backups/disk.ts';
import { BrowserRun, type BrowserOptions } from './browser-run.ts';
import { prepareProfile } from './profile.ts';

interface KeeperOptions extends BrowserOptions {
  say: (news: string) => void;
}

/** Keeps a browser running until it is stopped, waiting longer each time that one does not last. */
export class BrowserKeeper {
  private readonly options: KeeperOptions;
  private readonly stopping = new AbortController();
  private readonly keeping: Promise<void>;
  private run: BrowserRun | undefined;

  constructor(options: KeeperOptions) {
    this.options = options;
    this.keeping = this.keep();
  }

  /** A page could refuse to be left, or have opened other windows. It cannot outlive its browser. */
  startOver(): void {
    this.run?.end('was showing another hub');
  }

  async stop(): Promise<void> {
    this.stopping.abort();
    this.run?.end('was stopped');
    await this.keeping;
  }

  private async keep(): Promise<void> {
    const { profile, pace, say } = this.options;
    const { signal } = this.stopping;
    let waitMs = pace.firstRelaunchMs;
    while (!signal.aborted) {
      try {
        prepareProfile(profile);
      } catch (error) {
        say(`Cannot prepare the browser's profile in ${profile}: ${causeOf(error)}.`);
      }
      const startedAt = performance.now();
      this.run = new BrowserRun(this.options, this.run?.windowSize);
      const cause = await this.run.ended;
      if (signal.aborted) return;
      if (performance.now() - startedAt > pace.steadyAfterMs) waitMs = pace.firstRelaunchMs;
      say(`The browser ${cause}. Starting it again in ${waitMs / 1000} s.`);
      await pause(waitMs, undefined, { signal }).catch(() => undefined);
      waitMs = Math.min(2 * waitMs, pace.longestRelaunchMs);
    }
  }
}
