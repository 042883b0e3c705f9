import { fits, isOnPlan, PLAN, type Spot } from '#shared/floor-plan.ts';

// Leaves an aisle between tables that are placed in turn.
const PITCH = PLAN.smallest + 1;

/** The first free place for a small table, with aisles around it while there is room for them. */
export function firstRoom(taken: readonly Spot[]): Spot | undefined {
  const everywhere = Array.from({ length: PLAN.columns * PLAN.rows }, (_, cell): Spot => ({
    x: cell % PLAN.columns,
    y: Math.floor(cell / PLAN.columns),
    width: PLAN.smallest,
    height: PLAN.smallest,
    shape: 'square',
  })).filter((spot) => fits(spot, taken));
  return everywhere.find(({ x, y }) => x % PITCH === 0 && y % PITCH === 0) ?? everywhere[0];
}

/** One step this way, over any tables that stand there. Off the plan if there is no room before its edge. */
export function stepped(spot: Spot, [across, down]: readonly [number, number], taken: readonly Spot[]): Spot {
  const next = { ...spot, x: spot.x + across, y: spot.y + down };
  return !isOnPlan(next) || fits(next, taken) ? next : stepped(next, [across, down], taken);
}

export function withinPlan(spot: Spot): Spot {
  const x = Math.max(0, Math.min(spot.x, PLAN.columns - spot.width));
  const y = Math.max(0, Math.min(spot.y, PLAN.rows - spot.height));
  return { ...spot, x, y };
}
