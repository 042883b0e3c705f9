import { useState, type ReactNode } from 'react';
import { useRead } from '#back-office/api/use-read.ts';
import { useStore } from '#back-office/shell/store-context.ts';
import { inventoryTexts } from '#back-office/texts/inventory.ts';
import { DataTable, type Column } from '#back-office/ui/data-table.tsx';
import { Loaded } from '#back-office/ui/loaded.tsx';
import { Pager } from '#back-office/ui/pager.tsx';
import { Dialog } from '#kit/aria/dialog.tsx';
import { inventoryApi, type Movement } from '#shared/api/inventory.ts';
import type { StockDialogProps } from './stock-dialogs.tsx';
import styles from './inventory.module.css';

const texts = inventoryTexts.history;

function What({ kind, tokenLabel, note }: Movement): ReactNode {
  return (
    <>
      {texts.kinds[kind]}
      {tokenLabel && ` · ${texts.token(tokenLabel)}`}
      {note && <bdi className={styles.detail}>{note}</bdi>}
    </>
  );
}

export function HistoryDialog({ stock: { id, name }, onClose }: StockDialogProps): ReactNode {
  const { dateTime } = useStore();
  const [page, setPage] = useState(1);
  const history = useRead(inventoryApi.history, { id, page }, { topics: ['stock'], keepPreviousData: true });
  const columns: Column<Movement>[] = [
    { title: texts.when, cell: ({ madeAt }) => dateTime(madeAt) },
    { title: texts.what, cell: (movement) => <What {...movement} /> },
    { title: texts.who, cell: ({ madeBy }) => <bdi>{madeBy}</bdi> },
    { title: texts.change, cell: ({ ml }) => texts.signed(ml), align: 'end' },
  ];
  return (
    <Dialog title={texts.named(name)} width="wide" onClose={onClose}>
      <Loaded read={history}>
        {({ movements, hasNext }) => (
          <>
            <div className={styles.history}>
              <DataTable
                label={texts.action}
                columns={columns}
                rows={movements}
                keyOf={(row) => row.id}
                stacks
              />
            </div>
            <Pager
              summary={movements.length === 0 ? texts.empty : undefined}
              {...{ page, hasNext }}
              onPage={setPage}
            />
          </>
        )}
      </Loaded>
    </Dialog>
  );
}
