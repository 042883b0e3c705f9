import { useState, type ReactNode } from 'react';
import type { Reading } from '#kit/live/use-live-read.ts';
import { Problem } from '#kit/ui/field.tsx';
import { Loading } from '#kit/ui/placard.tsx';
import type { ReplyOf } from '#shared/api/endpoint.ts';
import type { Destination, floorApi } from '#shared/api/floor.ts';
import type { OrderGroup } from '#shared/api/order.ts';
import { Chip, ChipGroup } from '../frame/chip.tsx';
import type { Settings } from '../live.ts';
import { TabPicker } from '../tabs/tab-picker.tsx';
import { tabTexts } from '../tabs/texts.ts';
import { texts } from '../texts.ts';
import { TablePicker } from './table-picker.tsx';
import { floorTexts } from './texts.ts';

export interface Target {
  to: Destination;
  name: string;
  /** As it was when chosen, so that nobody merges with a party that they have not seen. */
  occupied: boolean;
}

interface ChoosePlaceProps {
  party: OrderGroup;
  settings: Settings;
  floor: Reading<ReplyOf<typeof floorApi.read>>;
  target: Target | null;
  onChoose: (target: Target) => void;
}

export function ChoosePlace({ party, settings, floor, target, onChoose }: ChoosePlaceProps): ReactNode {
  const [kind, setKind] = useState<'tables' | 'tabs'>('tables');
  const to = target?.to;
  let picker: ReactNode = floor.error === null ? <Loading /> : <Problem>{texts.tables.failed}</Problem>;
  if (kind === 'tabs') {
    picker = (
      <TabPicker
        currency={settings.storeSettings.currency}
        suggested={party.tableId ? (party.orders[0]?.callName ?? '') : ''}
        chosenId={to && 'tabId' in to ? to.tabId : undefined}
        barredId={party.tabId}
        onChoose={(tab, occupied) => onChoose({ to: tab, name: tabTexts.named(tab.name), occupied })}
      />
    );
  } else if (floor.data) {
    picker = (
      <TablePicker
        {...floor.data}
        store={settings.storeSettings}
        chosenId={to && 'tableId' in to ? to.tableId : null}
        barredId={party.tableId}
        onChoose={({ table, state }) =>
          onChoose({
            to: { tableId: table.id },
            name: texts.tables.named(table.tableTitle),
            occupied: state === 'occupied',
          })
        }
      />
    );
  }
  return (
    <>
      {settings.houseRules.tabs && (
        <ChipGroup label={floorTexts.kind}>
          {(['tables', 'tabs'] as const).map((each) => (
            <Chip key={each} chosen={each === kind} onClick={() => setKind(each)}>
              {floorTexts[each]}
            </Chip>
          ))}
        </ChipGroup>
      )}
      {picker}
    </>
  );
}
