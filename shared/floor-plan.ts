import * as z from 'zod';

/** Every area's plan, in cells. The smallest table is one that a finger can hit. */
export const PLAN = { columns: 20, rows: 12, smallest: 2, largest: 8 } as const;

export const TABLE_SHAPES = ['square', 'round'] as const;

const side = z.int().min(PLAN.smallest).max(PLAN.largest);

/** Where a table stands. One value, so that sync never joins one owner's column to another's row. */
export const spot = z.object({
  x: z.int().min(0),
  y: z.int().min(0),
  width: side,
  height: side,
  shape: z.enum(TABLE_SHAPES),
});

export type Spot = z.output<typeof spot>;

export function isOnPlan({ x, y, width, height }: Spot): boolean {
  return x >= 0 && y >= 0 && x + width <= PLAN.columns && y + height <= PLAN.rows;
}

export function overlap(a: Spot, b: Spot): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

export function fits(wanted: Spot, taken: readonly Spot[]): boolean {
  return isOnPlan(wanted) && !taken.some((other) => overlap(wanted, other));
}

/** One area's spots by table. Hub and cloud may each have put a table in one place: the later is left off. */
export function planOf(tables: readonly { id: string; spot?: Spot | null }[]): Map<string, Spot> {
  const plan = new Map<string, Spot>();
  for (const table of tables) {
    if (table.spot && fits(table.spot, [...plan.values()])) plan.set(table.id, table.spot);
  }
  return plan;
}

/** As CSS places it on a grid. */
export function gridAreaOf({ x, y, width, height }: Spot): { gridArea: string } {
  return { gridArea: `${y + 1} / ${x + 1} / span ${height} / span ${width}` };
}
