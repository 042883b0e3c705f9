/** "Pool Side" and "poolside" are one area. */
export function areaKey(floor: string): string {
  return floor.toLowerCase().replace(/\s/g, '');
}

/** The store's areas in the order of its tables, each as first spelt. "-" means that a table has none. */
export function areasOf(tables: readonly { floor: string }[]): string[] {
  const areas = new Map<string, string>();
  for (const { floor } of tables) {
    if (floor !== '-' && !areas.has(areaKey(floor))) areas.set(areaKey(floor), floor);
  }
  return [...areas.values()];
}
