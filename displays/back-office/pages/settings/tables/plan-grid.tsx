import { useRef, type KeyboardEvent, type MouseEvent, type PointerEvent, type ReactNode } from 'react';
import { floorPlanTexts as texts } from '#back-office/texts/floor-plan.ts';
import { classes } from '#kit/ui/classes.ts';
import type { StoreTable } from '#shared/api/store.ts';
import { fits, gridAreaOf, PLAN, type Spot } from '#shared/floor-plan.ts';
import { stepped, withinPlan } from './find-room.ts';
import styles from './floor-plan.module.css';

const STEPS: Partial<Record<string, [number, number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

const CELLS = {
  gridTemplate: `repeat(${PLAN.rows}, minmax(0, 1fr)) / repeat(${PLAN.columns}, minmax(0, 1fr))`,
  aspectRatio: PLAN.columns / PLAN.rows,
  backgroundSize: `${100 / PLAN.columns}% ${100 / PLAN.rows}%`,
};

export type Plan = ReadonlyMap<string, Spot>;

export function othersOn(plan: Plan, table: StoreTable): Spot[] {
  return [...plan].flatMap(([id, spot]) => (id === table.id ? [] : spot));
}

interface PlanGridProps {
  tables: readonly StoreTable[];
  plan: Plan;
  chosen: StoreTable | undefined;
  onChoose: (table: StoreTable) => void;
  onPut: (table: StoreTable, spot: Spot) => void;
}

/** Three ways to move a table: a drag, a tap on where it should go, and the arrow keys. */
export function PlanGrid({ tables, plan, chosen, onChoose, onPut }: PlanGridProps): ReactNode {
  const grid = useRef<HTMLDivElement>(null);
  /** Where a dragged table is held, in cells from its corner. */
  const grip = useRef<{ x: number; y: number } | null>(null);

  function cellUnder({ clientX, clientY }: MouseEvent): { x: number; y: number } {
    const { left, top, width, height } = grid.current?.getBoundingClientRect() ?? new DOMRect();
    return { x: ((clientX - left) / width) * PLAN.columns, y: ((clientY - top) / height) * PLAN.rows };
  }
  function under(event: MouseEvent, spot: Spot, held: { x: number; y: number }): Spot {
    const { x, y } = cellUnder(event);
    return withinPlan({ ...spot, x: Math.round(x - held.x), y: Math.round(y - held.y) });
  }
  function tap(event: MouseEvent): void {
    const spot = chosen && plan.get(chosen.id);
    if (spot && event.target === grid.current)
      onPut(chosen, under(event, spot, { x: spot.width / 2, y: spot.height / 2 }));
  }

  return (
    <div ref={grid} className={styles.grid} style={CELLS} role="presentation" onClick={tap}>
      {tables.map((table) => {
        const spot = plan.get(table.id);
        if (!spot) return null;
        const grab = (event: PointerEvent): void => {
          const { x, y } = cellUnder(event);
          grip.current = { x: x - spot.x, y: y - spot.y };
          event.currentTarget.setPointerCapture(event.pointerId);
          onChoose(table);
        };
        const drag = (event: PointerEvent): void => {
          const next = grip.current && under(event, spot, grip.current);
          if (next && fits(next, othersOn(plan, table))) onPut(table, next);
        };
        const step = (event: KeyboardEvent): void => {
          const way = STEPS[event.key];
          if (!way) return;
          event.preventDefault();
          onPut(table, stepped(spot, way, othersOn(plan, table)));
        };
        return (
          <button
            key={table.id}
            type="button"
            className={classes(styles.table, styles[spot.shape])}
            style={gridAreaOf(spot)}
            aria-label={texts.at(table.tableTitle, spot.x + 1, spot.y + 1)}
            aria-pressed={table.id === chosen?.id}
            onClick={() => onChoose(table)}
            onKeyDown={step}
            onPointerDown={grab}
            onPointerMove={drag}
            onLostPointerCapture={() => (grip.current = null)}
          >
            <bdi>{table.tableTitle}</bdi>
          </button>
        );
      })}
    </div>
  );
}
