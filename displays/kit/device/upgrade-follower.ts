import type { Stored } from './stored.ts';

const SAFE_MOMENT_POLL_MS = 1000;
// A cache may answer a reload with the old page again.
const MAX_RELOADS = 3;
const RELOAD_GAP_MS = 60_000;

/** The reloads that this tab has made to get one build. */
export interface Reloads {
  build: string;
  count: number;
}

export interface UpgradingPage {
  running: string;
  /** What a reload would bring. Rejects if the hub does not answer. */
  askHub: () => Promise<string>;
  isSafe: () => boolean;
  /** Resolves once no cache stands between a reload and the hub's build. */
  prepare: () => Promise<void>;
  reload: () => void;
  reloads: Stored<Reloads>;
}

/** Decides when a page gives way to a newer build. */
export class UpgradeFollower {
  private readonly page: UpgradingPage;
  private readonly startedAt = performance.now();
  private wanted: string | null = null;
  private wasCurrent = false;
  private checking = false;
  private waiting: ReturnType<typeof setTimeout> | undefined;

  constructor(page: UpgradingPage) {
    this.page = page;
  }

  /** The hub has said that it serves another build. */
  get isOutdated(): boolean {
    return this.wanted !== null;
  }

  /** Asks the hub. If it has another build, reloads now or at the first safe moment. */
  readonly check = (): void => {
    if (this.checking) return;
    this.checking = true;
    clearTimeout(this.waiting);
    void this.reloadIfDue()
      .then(
        (isPutOff) => isPutOff && this.awaitSafeMoment(),
        // The hub is away. Its return brings the next check.
        () => undefined,
      )
      .finally(() => (this.checking = false));
  };

  private awaitSafeMoment(): void {
    this.waiting = setTimeout(
      () => (this.mayReload() ? this.check() : this.awaitSafeMoment()),
      SAFE_MOMENT_POLL_MS,
    );
  }

  private reloadsMade(): number {
    const made = this.page.reloads.read();
    return made?.build === this.wanted ? made.count : 0;
  }

  private mayReload(): boolean {
    const isRested = this.reloadsMade() === 0 || performance.now() - this.startedAt >= RELOAD_GAP_MS;
    return isRested && this.page.isSafe();
  }

  private async ask(): Promise<string | null> {
    const served = await this.page.askHub();
    this.wanted = served === this.page.running ? null : served;
    if (!this.wanted) {
      this.wasCurrent = true;
      this.page.reloads.write(null);
    }
    return this.wanted;
  }

  /** Resolves to whether a reload was put off. */
  private async reloadIfDue(): Promise<boolean> {
    if (!(await this.ask()) || this.reloadsMade() >= MAX_RELOADS) return false;
    if (!this.mayReload()) return true;
    await this.page.prepare();
    // Preparing takes time, in which the hub may have gone or a sale begun.
    const build = await this.ask();
    if (!build) return false;
    if (!this.mayReload()) return true;
    const isCounted = this.page.reloads.write({ build, count: this.reloadsMade() + 1 });
    // With nowhere to count, only a page that saw the build change knows that it is not going round in circles.
    if (isCounted || this.wasCurrent) this.page.reload();
    return false;
  }
}
