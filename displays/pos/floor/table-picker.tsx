import { Armchair } from 'lucide-react';
import { Fragment, type CSSProperties, type ReactNode } from 'react';
import { Placard } from '#kit/ui/placard.tsx';
import { useBox } from '#kit/ui/use-box.ts';
import type { StoreTable } from '#shared/api/store.ts';
import { areaKey } from '#shared/areas.ts';
import { planOf } from '#shared/floor-plan.ts';
import { groupBy } from '#shared/group-by.ts';
import { Chip, ChipGroup } from '../frame/chip.tsx';
import { chooseArea, useArea } from '../guest/area.ts';
import { useMinuteClock } from '../store-time.ts';
import { texts } from '../texts.ts';
import { TableTile, type TableTileProps } from './table-tile.tsx';
import { floorTexts } from './texts.ts';
import styles from './table-picker.module.css';

// In pixels. Any smaller, and a table's four lines cannot be read: the list serves instead.
const CELL = { least: 42, most: 56 };

type Tiles = Omit<TableTileProps, 'table' | 'spot'>;

/** One area's plan without its empty margins, and then the tables that are not on it. */
function Area({ tables, width, tiles }: { tables: StoreTable[]; width: number; tiles: Tiles }): ReactNode {
  const plan = planOf(tables);
  const spots = [...plan.values()];
  const [left, top] = [Math.min(...spots.map(({ x }) => x)), Math.min(...spots.map(({ y }) => y))];
  const cell = Math.min(CELL.most, width / Math.max(...spots.map((spot) => spot.x + spot.width - left)));
  const drawn = plan.size > 0 && cell >= CELL.least;
  const size: CSSProperties = { gridAutoColumns: Math.floor(cell), gridAutoRows: Math.floor(cell) };
  return (
    <>
      {drawn && (
        <div className={styles.plan} style={size}>
          {tables.map((table) => {
            const spot = plan.get(table.id);
            const cropped = spot && { ...spot, x: spot.x - left, y: spot.y - top };
            return cropped && <TableTile key={table.id} table={table} spot={cropped} {...tiles} />;
          })}
        </div>
      )}
      {tables.map(
        (table) => !(drawn && plan.has(table.id)) && <TableTile key={table.id} table={table} {...tiles} />,
      )}
    </>
  );
}

export function hasPlan(tables: readonly StoreTable[]): boolean {
  return tables.some(({ spot }) => spot);
}

/** The tables of this device's area, or of all: as the owner arranged them where there is room, else as a list. */
export function TablePicker({
  tables,
  ...rest
}: Omit<Tiles, 'now'> & { tables: readonly StoreTable[] }): ReactNode {
  const tiles = { ...rest, now: useMinuteClock() };
  const [measure, box] = useBox();
  const { areas, area } = useArea(tables);
  const shown = tables.filter(({ floor }) => !area || areaKey(floor) === areaKey(area));
  const byArea = [...groupBy(shown, ({ floor }) => areaKey(floor))];
  return (
    <>
      {areas.length > 1 && (
        <ChipGroup label={texts.tables.area}>
          {[null, ...areas].map((each) => (
            <Chip key={each} chosen={each === area} onClick={() => chooseArea(each)}>
              {each ?? texts.tables.allAreas}
            </Chip>
          ))}
        </ChipGroup>
      )}
      {shown.length === 0 ? (
        <Placard icon={Armchair} level={3} title={texts.tables.none} />
      ) : (
        <div className={styles.scroller}>
          <div className={styles.tables} ref={measure}>
            {hasPlan(shown)
              ? byArea.map(([key, ofArea]) => (
                  <Fragment key={key}>
                    {byArea.length > 1 && (
                      <h3 dir="auto">{key === '-' ? floorTexts.noArea : ofArea[0].floor}</h3>
                    )}
                    <Area tables={ofArea} width={box?.width ?? 0} tiles={tiles} />
                  </Fragment>
                ))
              : shown.map((table) => <TableTile key={table.id} table={table} {...tiles} />)}
          </div>
        </div>
      )}
    </>
  );
}
