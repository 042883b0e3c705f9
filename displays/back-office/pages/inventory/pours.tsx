import { Pencil } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useRead } from '#back-office/api/use-read.ts';
import { commonTexts } from '#back-office/texts/common.ts';
import { inventoryTexts } from '#back-office/texts/inventory.ts';
import { Card } from '#back-office/ui/card.tsx';
import { DataTable, type Column } from '#back-office/ui/data-table.tsx';
import { Loaded } from '#back-office/ui/loaded.tsx';
import { userMay, useUser } from '#kit/api/session.ts';
import { Button } from '#kit/ui/button.tsx';
import { inventoryApi, type PouredItem } from '#shared/api/inventory.ts';
import { nameOf, PourDialog, type PourLine } from './pour-dialog.tsx';
import styles from './inventory.module.css';

const texts = inventoryTexts.pours;

function Title({ item, serving }: PourLine): ReactNode {
  return (
    <span className={serving === item ? styles.name : styles.variant}>
      <bdi>{serving.title}</bdi>
    </span>
  );
}

function Pour({ item, serving: { pour } }: PourLine): ReactNode {
  if (pour) return texts.from(pour.ml, pour.stock);
  return <span className={styles.soft}>{item.pour ? texts.asItem : texts.none}</span>;
}

function PoursCard({ shows }: { shows: (item: PouredItem) => boolean }): ReactNode {
  const pours = useRead(inventoryApi.pours, {}, { topics: ['menu', 'stock'] });
  const mayEdit = userMay(useUser(), inventoryApi.setPour.access);
  const [editing, setEditing] = useState<PourLine | null>(null);
  const lines = (pours.data?.items ?? [])
    .filter(shows)
    .flatMap((item) => [item, ...item.variants].map((serving) => ({ item, serving })));
  if (lines.length === 0 && !pours.error) return null;

  const columns: Column<PourLine>[] = [
    { title: texts.serving, cell: (line) => <Title {...line} /> },
    { title: texts.pour, cell: (line) => <Pour {...line} /> },
  ];
  const actions: Column<PourLine> = {
    title: commonTexts.actions,
    align: 'end',
    cell: (line) => (
      <Button
        size="small"
        tone="quiet"
        icon={Pencil}
        aria-label={texts.edit(nameOf(line))}
        onClick={() => setEditing(line)}
      />
    ),
  };
  return (
    <Card title={texts.title} hint={texts.hint} flush>
      <Loaded read={pours}>
        {({ stocks }) => (
          <>
            <DataTable
              label={texts.title}
              columns={mayEdit ? [...columns, actions] : columns}
              rows={lines}
              keyOf={({ serving }) => serving.id}
            />
            {editing && <PourDialog line={editing} stocks={stocks} onClose={() => setEditing(null)} />}
          </>
        )}
      </Loaded>
    </Card>
  );
}

/** For a menu item's page. Draws nothing for an item that is not alcohol and has no pour. */
export function Pours({ item }: { item: { id: string } }): ReactNode {
  return <PoursCard shows={({ id }) => id === item.id} />;
}

export function AllPours(): ReactNode {
  return <PoursCard shows={() => true} />;
}
