import { LayoutDashboard, Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { floorPlanTexts as texts } from '#back-office/texts/floor-plan.ts';
import { FormDialog } from '#back-office/ui/form-dialog.tsx';
import { call } from '#kit/api/call.ts';
import { Button } from '#kit/ui/button.tsx';
import { SelectField } from '#kit/ui/field.tsx';
import { floorApi } from '#shared/api/floor.ts';
import type { StoreTable } from '#shared/api/store.ts';
import { fits, PLAN, planOf, spot as spotSchema, TABLE_SHAPES, type Spot } from '#shared/floor-plan.ts';
import { firstRoom, withinPlan } from './find-room.ts';
import { othersOn, PlanGrid } from './plan-grid.tsx';
import styles from './floor-plan.module.css';

const SIDES = Array.from({ length: PLAN.largest - PLAN.smallest + 1 }, (_, more) => PLAN.smallest + more);

interface FloorPlanProps {
  area: string;
  tables: readonly StoreTable[];
}

function SpotFields({ spot, onChange }: { spot: Spot; onChange: (spot: Spot) => void }): ReactNode {
  return (
    <>
      <SelectField
        label={texts.shape}
        value={spot.shape}
        onChange={({ target }) => onChange({ ...spot, shape: spotSchema.shape.shape.parse(target.value) })}
      >
        {TABLE_SHAPES.map((shape) => (
          <option key={shape} value={shape}>
            {texts.shapes[shape]}
          </option>
        ))}
      </SelectField>
      {(['width', 'height'] as const).map((side) => (
        <SelectField
          key={side}
          label={texts[side]}
          value={spot[side]}
          onChange={({ target }) => onChange(withinPlan({ ...spot, [side]: Number(target.value) }))}
        >
          {SIDES.map((cells) => (
            <option key={cells}>{cells}</option>
          ))}
        </SelectField>
      ))}
    </>
  );
}

function FloorPlanDialog({ area, tables, onClose }: FloorPlanProps & { onClose: () => void }): ReactNode {
  // Only these are sent, so that what someone else arranges meanwhile stands.
  const [edits, setEdits] = useState<Record<string, Spot | null>>({});
  const [chosenId, choose] = useState<string | null>(null);
  const [said, say] = useState('');
  const edited = tables.filter(({ id }) => id in edits).map(({ id }) => ({ id, spot: edits[id] ?? null }));
  const plan = planOf([...edited, ...tables.filter(({ id }) => !(id in edits))]);
  const unplaced = tables.filter(({ id }) => !plan.has(id));
  const chosen = tables.find(({ id }) => id === chosenId);
  const chosenSpot = chosen && plan.get(chosen.id);

  function put(table: StoreTable, spot: Spot): void {
    if (!fits(spot, othersOn(plan, table))) return say(texts.noRoom(table.tableTitle));
    setEdits({ ...edits, [table.id]: spot });
    choose(table.id);
    say(texts.at(table.tableTitle, spot.x + 1, spot.y + 1));
  }
  function place(some: readonly StoreTable[]): void {
    const added: Record<string, Spot> = {};
    for (const { id, tableTitle } of some) {
      const spot = firstRoom([...plan.values(), ...Object.values(added)]);
      if (spot) added[id] = spot;
      say(spot ? texts.at(tableTitle, spot.x + 1, spot.y + 1) : texts.noRoom(tableTitle));
      choose(id);
    }
    setEdits({ ...edits, ...added });
  }
  // One that is hidden under another comes off the plan, as it is shown.
  const hidden = unplaced.filter(({ spot }) => spot).map(({ id }) => ({ id, spot: null }));

  return (
    <FormDialog
      title={texts.title(area)}
      width="wide"
      save={() => call(floorApi.arrange, { tables: [...edited, ...hidden] })}
      onClose={onClose}
    >
      <p className={styles.hint}>{texts.hint}</p>
      <PlanGrid {...{ tables, plan, chosen }} onChoose={({ id }) => choose(id)} onPut={put} />
      <p className={styles.hint} role="status">
        {said || (plan.size > 0 && !chosen && texts.chooseOne)}
      </p>
      {chosenSpot && (
        <div className={styles.fields} role="group" aria-label={chosen.tableTitle}>
          <SpotFields spot={chosenSpot} onChange={(spot) => put(chosen, spot)} />
          <Button onClick={() => setEdits({ ...edits, [chosen.id]: null })}>
            {texts.remove(chosen.tableTitle)}
          </Button>
        </div>
      )}
      {unplaced.length > 0 && (
        <div className={styles.unplaced} role="group" aria-label={texts.unplaced}>
          <strong>{texts.unplaced}</strong>
          {unplaced.map((table) => (
            <Button
              key={table.id}
              size="small"
              icon={Plus}
              aria-label={texts.place(table.tableTitle)}
              onClick={() => place([table])}
            >
              {table.tableTitle}
            </Button>
          ))}
          {unplaced.length > 1 && (
            <Button size="small" onClick={() => place(unplaced)}>
              {texts.placeAll}
            </Button>
          )}
        </div>
      )}
    </FormDialog>
  );
}

/** A button, and the dialog in which the owner arranges one area's tables. */
export function FloorPlan(props: FloorPlanProps): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button
        size="small"
        icon={LayoutDashboard}
        aria-label={texts.title(props.area)}
        onClick={() => setOpen(true)}
      >
        {texts.open}
      </Button>
      {open && <FloorPlanDialog {...props} onClose={() => setOpen(false)} />}
    </>
  );
}
