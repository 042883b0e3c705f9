// What React, zod and XState call that Chromium 69 lacks. A build target lowers syntax but adds no functions.
// A plain script, because it has to run before any of the bundled modules, whatever their order.
{
  /** @type {(owner: object, name: string, value: unknown) => void} */
  const supply = (owner, name, value) => {
    if (!(name in owner)) Object.defineProperty(owner, name, { value, writable: true, configurable: true });
  };

  /** @type {(task: () => void) => void} */
  const queueMicrotask = (task) => void Promise.resolve().then(task);

  /** @type {(owner: object, key: PropertyKey) => boolean} */
  const hasOwn = (owner, key) => Object.prototype.hasOwnProperty.call(owner, key);

  /** @type {(entries: Iterable<[string, unknown]>) => Record<string, unknown>} */
  const fromEntries = (entries) => {
    /** @type {Record<string, unknown>} */
    const made = {};
    for (const [key, value] of entries) made[key] = value;
    return made;
  };

  /** @type {(this: unknown[], index: number) => unknown} */
  const at = function (index) {
    return this[index < 0 ? this.length + index : index];
  };

  supply(window, 'globalThis', window);
  supply(window, 'queueMicrotask', queueMicrotask);
  supply(Object, 'hasOwn', hasOwn);
  supply(Object, 'fromEntries', fromEntries);
  supply(Array.prototype, 'at', at);
  // The pages' content policy forbids the code that zod would otherwise generate. It reads this as it loads.
  supply(window, '__zod_globalConfig', { jitless: true });
}
