import { Percent } from 'lucide-react';
import type { ReactNode } from 'react';
import { useRead } from '#back-office/api/use-read.ts';
import { commonTexts } from '#back-office/texts/common.ts';
import { listTexts, taxTexts as texts } from '#back-office/texts/settings-lists.ts';
import { Card } from '#back-office/ui/card.tsx';
import { DataTable, type Column } from '#back-office/ui/data-table.tsx';
import { Empty, Loaded } from '#back-office/ui/loaded.tsx';
import { Page } from '#back-office/ui/page.tsx';
import { call } from '#kit/api/call.ts';
import { taxesApi } from '#shared/api/settings.ts';
import type { Tax } from '#shared/money/pricing.ts';
import { EntryActions, NewButton } from '../list-actions.tsx';
import { TaxDialog } from './tax-dialog.tsx';

const COLUMNS: Column<Tax>[] = [
  { title: listTexts.number, cell: (_, index) => index + 1 },
  { title: listTexts.title, cell: ({ title }) => <bdi>{title}</bdi> },
  { title: texts.rate, cell: ({ rate }) => rate },
  { title: texts.type, cell: ({ type }) => texts.types[type] },
  {
    title: commonTexts.actions,
    align: 'end',
    cell: (tax) => (
      <EntryActions
        entry={tax}
        name={tax.title}
        editor={TaxDialog}
        texts={texts}
        remove={() => call(taxesApi.delete, { id: tax.id })}
      />
    ),
  },
];

export default function Taxes(): ReactNode {
  const read = useRead(taxesApi.list, {}, { topics: ['menu'] });
  return (
    <Page title={texts.title} lead={texts.lead} actions={<NewButton editor={TaxDialog} />}>
      <Loaded read={read}>
        {(taxes) =>
          taxes.length === 0 ? (
            <Empty icon={Percent} title={texts.empty} text={texts.emptyDetail} />
          ) : (
            <Card flush>
              <DataTable label={texts.title} columns={COLUMNS} rows={taxes} keyOf={({ id }) => id} stacks />
            </Card>
          )
        }
      </Loaded>
    </Page>
  );
}
