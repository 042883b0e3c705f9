import { ClipboardCheck, Gauge, History, Plus, Trash2, TriangleAlert, Wine, WineOff } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useRead } from '#back-office/api/use-read.ts';
import { commonTexts } from '#back-office/texts/common.ts';
import { inventoryTexts as texts } from '#back-office/texts/inventory.ts';
import { Card } from '#back-office/ui/card.tsx';
import { DataTable, type Column } from '#back-office/ui/data-table.tsx';
import { Empty, Loaded } from '#back-office/ui/loaded.tsx';
import { ActionMenu } from '#kit/aria/menu.tsx';
import { Badge } from '#kit/ui/badge.tsx';
import { buttonLook } from '#kit/ui/button-look.ts';
import { inventoryApi, type Stock } from '#shared/api/inventory.ts';
import { AddBottlesDialog } from './add-stock.tsx';
import { HistoryDialog } from './history-dialog.tsx';
import { CountDialog, LevelDialog, RemoveDialog, WasteDialog } from './stock-dialogs.tsx';
import styles from './inventory.module.css';

const HISTORY = { label: texts.history.action, icon: History, Dialog: HistoryDialog };
const ALL_TASKS = [
  { label: texts.add.action, icon: Plus, Dialog: AddBottlesDialog },
  { label: texts.count.action, icon: ClipboardCheck, Dialog: CountDialog },
  { label: texts.waste.action, icon: WineOff, Dialog: WasteDialog },
  { label: texts.level.action, icon: Gauge, Dialog: LevelDialog },
  HISTORY,
  { label: texts.remove.action, icon: Trash2, Dialog: RemoveDialog, danger: true },
];

const liters = new Intl.NumberFormat(undefined, { minimumFractionDigits: 2, maximumFractionDigits: 2 });

function markOf(total: number): string {
  if (total < 0) return texts.stock.belowZero;
  return total === 0 ? texts.stock.out : texts.stock.low;
}

function Name({ name, isLow, totalQuantityMl }: Stock): ReactNode {
  return (
    <span className={styles.name}>
      <bdi>{name}</bdi>
      {isLow && (
        <Badge tone={totalQuantityMl > 0 ? 'warn' : 'bad'} icon={TriangleAlert}>
          {markOf(totalQuantityMl)}
        </Badge>
      )}
    </span>
  );
}

export function StockTable({ mayEdit }: { mayEdit: boolean }): ReactNode {
  const stocks = useRead(inventoryApi.list, {}, { topics: ['stock'] });
  const [open, setOpen] = useState<{ id: string; Dialog: typeof HistoryDialog } | null>(null);
  const openStock = stocks.data?.find(({ id }) => id === open?.id);

  const columns: Column<Stock>[] = [
    { title: texts.stock.name, cell: (stock) => <Name {...stock} /> },
    { title: texts.stock.liters, cell: (stock) => liters.format(stock.totalQuantityMl / 1000), align: 'end' },
    { title: texts.stock.ml, cell: (stock) => stock.totalQuantityMl.toLocaleString(), align: 'end' },
    {
      title: commonTexts.actions,
      align: 'end',
      cell: ({ id, name }) => (
        <ActionMenu
          label={commonTexts.actionsFor(name)}
          className={buttonLook({ tone: 'quiet', size: 'small' })}
          actions={(mayEdit ? ALL_TASKS : [HISTORY]).map(({ Dialog, ...action }) => ({
            ...action,
            onAction: () => setOpen({ id, Dialog }),
          }))}
        />
      ),
    },
  ];

  return (
    <Card title={texts.stock.title} flush>
      <Loaded read={stocks}>
        {(rows) =>
          rows.length === 0 ? (
            <Empty icon={Wine} level={3} title={texts.stock.empty} text={texts.stock.emptyDetail} />
          ) : (
            <DataTable
              label={texts.stock.title}
              columns={columns}
              rows={rows}
              keyOf={({ id }) => id}
              stacks
            />
          )
        }
      </Loaded>
      {open && openStock && <open.Dialog stock={openStock} onClose={() => setOpen(null)} />}
    </Card>
  );
}
