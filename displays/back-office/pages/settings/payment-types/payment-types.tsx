import { CreditCard } from 'lucide-react';
import type { ReactNode } from 'react';
import { useChange } from '#back-office/api/use-change.ts';
import { useRead } from '#back-office/api/use-read.ts';
import { commonTexts } from '#back-office/texts/common.ts';
import { listTexts, paymentTypeTexts as texts } from '#back-office/texts/settings-lists.ts';
import { Card } from '#back-office/ui/card.tsx';
import { DataTable, type Column } from '#back-office/ui/data-table.tsx';
import { Empty, Loaded } from '#back-office/ui/loaded.tsx';
import { Page } from '#back-office/ui/page.tsx';
import { Switch } from '#back-office/ui/switch.tsx';
import { call } from '#kit/api/call.ts';
import { paymentTypesApi } from '#shared/api/settings.ts';
import type { PaymentType } from '#shared/api/store.ts';
import { EntryActions, NewButton } from '../list-actions.tsx';
import { PaymentTypeDialog } from './payment-type-dialog.tsx';

function Actions({ type }: { type: PaymentType }): ReactNode {
  const { id, title } = type;
  const { change } = useChange();
  return (
    <EntryActions
      entry={type}
      name={title}
      editor={PaymentTypeDialog}
      texts={texts}
      remove={() => call(paymentTypesApi.delete, { id })}
    >
      <Switch
        label={texts.activeNamed(title)}
        hideLabel
        checked={type.isActive}
        onChange={(isActive) => change(() => call(paymentTypesApi.toggle, { id, isActive }))}
      />
    </EntryActions>
  );
}

const COLUMNS: Column<PaymentType>[] = [
  { title: listTexts.number, cell: (_, index) => index + 1 },
  { title: listTexts.title, cell: ({ title }) => <bdi>{title}</bdi> },
  { title: texts.kind, cell: ({ kind }) => texts.kinds[kind] },
  { title: commonTexts.actions, align: 'end', cell: (type) => <Actions type={type} /> },
];

export default function PaymentTypes(): ReactNode {
  const read = useRead(paymentTypesApi.list, {}, { topics: ['settings'] });
  return (
    <Page title={texts.title} lead={texts.lead} actions={<NewButton editor={PaymentTypeDialog} />}>
      <Loaded read={read}>
        {(types) =>
          types.length === 0 ? (
            <Empty icon={CreditCard} title={texts.empty} text={texts.emptyDetail} />
          ) : (
            <Card flush>
              <DataTable label={texts.title} columns={COLUMNS} rows={types} keyOf={({ id }) => id} stacks />
            </Card>
          )
        }
      </Loaded>
    </Page>
  );
}
