/** Runs tasks that share a key one after another, in the order they came. */
export class Turns {
  private readonly last = new Map<string, Promise<unknown>>();

  take<Result>(key: string, task: () => Promise<Result>): Promise<Result> {
    const result = this.last.get(key)?.then(task) ?? task();
    const release = (): void => {
      if (this.last.get(key) === finished) this.last.delete(key);
    };
    const finished = result.then(release, release);
    this.last.set(key, finished);
    return result;
  }

  /** Resolves when every task taken so far has finished. */
  async drain(): Promise<void> {
    await Promise.all(this.last.values());
  }
}
