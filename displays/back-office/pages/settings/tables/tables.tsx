import { Armchair } from 'lucide-react';
import type { ReactNode } from 'react';
import { useRead } from '#back-office/api/use-read.ts';
import { tableTexts as texts } from '#back-office/texts/settings-lists.ts';
import { CardGrid, CardItem } from '#back-office/ui/card.tsx';
import { Empty, Loaded } from '#back-office/ui/loaded.tsx';
import { Page } from '#back-office/ui/page.tsx';
import { call } from '#kit/api/call.ts';
import type { Done } from '#shared/api/endpoint.ts';
import { tablesApi } from '#shared/api/settings.ts';
import type { StoreTable } from '#shared/api/store.ts';
import { areaKey } from '#shared/areas.ts';
import { groupBy } from '#shared/group-by.ts';
import { EntryActions, NewButton } from '../list-actions.tsx';
import { Reorder } from '../reorder.tsx';
import { FloorPlan } from './floor-plan.tsx';
import { TableDialog } from './table-dialog.tsx';
import { NO_FLOOR } from './table-title.ts';
import styles from './tables.module.css';

interface Floor {
  id: string;
  title: string;
  tables: StoreTable[];
}

function floorsOf(all: StoreTable[]): Floor[] {
  return [...groupBy(all, ({ floor }) => areaKey(floor))].map(([id, tables]) => ({
    id,
    title: id === NO_FLOOR ? texts.noArea : tables[0].floor,
    tables,
  }));
}

const reorder = (ids: string[]): Promise<Done> => call(tablesApi.reorder, { ids });

function TableCard({ table }: { table: StoreTable }): ReactNode {
  const { id, tableTitle, floor, seatingCapacity } = table;
  return (
    <CardItem className={styles.table}>
      <div>
        <h3>
          <bdi>{tableTitle}</bdi>
        </h3>
        <p>
          {floor !== NO_FLOOR && (
            <>
              <bdi>{floor}</bdi> ·{' '}
            </>
          )}
          <span>{texts.seatCount(seatingCapacity)}</span>
        </p>
      </div>
      <EntryActions
        entry={table}
        name={tableTitle}
        editor={TableDialog}
        texts={texts}
        remove={() => call(tablesApi.delete, { id })}
      />
    </CardItem>
  );
}

function FloorSection({ title, tables }: Floor): ReactNode {
  return (
    <section>
      <div className={styles.head}>
        <h2>
          <bdi>{title}</bdi>
        </h2>
        <FloorPlan area={title} tables={tables} />
        <Reorder
          title={texts.reorderTables(title)}
          items={tables.map(({ id, tableTitle }) => ({ id, title: tableTitle }))}
          save={reorder}
        />
      </div>
      <CardGrid label={title} columnWidth={240}>
        {tables.map((table) => (
          <TableCard key={table.id} table={table} />
        ))}
      </CardGrid>
    </section>
  );
}

export default function Tables(): ReactNode {
  const read = useRead(tablesApi.list, {}, { topics: ['tables'] });
  const floors = floorsOf(read.data ?? []);
  // Floors have no order of their own: they come in the order of their tables.
  const tableIdsOn = (floorId: string): string[] =>
    floors.find(({ id }) => id === floorId)?.tables.map(({ id }) => id) ?? [];
  const actions = (
    <>
      <Reorder
        title={texts.reorderFloors}
        label={texts.reorderFloors}
        items={floors}
        save={(floorIds) => reorder(floorIds.flatMap(tableIdsOn))}
      />
      <NewButton editor={TableDialog} />
    </>
  );
  return (
    <Page title={texts.title} actions={actions}>
      <Loaded read={read}>
        {() =>
          floors.length === 0 ? (
            <Empty icon={Armchair} title={texts.empty} text={texts.emptyDetail} />
          ) : (
            floors.map((floor) => <FloorSection key={floor.id} {...floor} />)
          )
        }
      </Loaded>
    </Page>
  );
}
