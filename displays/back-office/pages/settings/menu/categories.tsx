import { Tags } from 'lucide-react';
import type { ReactNode } from 'react';
import { useRead } from '#back-office/api/use-read.ts';
import { commonTexts } from '#back-office/texts/common.ts';
import { menuTexts } from '#back-office/texts/menu.ts';
import { listTexts } from '#back-office/texts/settings-lists.ts';
import { Card } from '#back-office/ui/card.tsx';
import { DataTable, type Column } from '#back-office/ui/data-table.tsx';
import { Empty, Loaded } from '#back-office/ui/loaded.tsx';
import { Page } from '#back-office/ui/page.tsx';
import { call } from '#kit/api/call.ts';
import type { Category } from '#shared/api/menu-item.ts';
import { categoriesApi } from '#shared/api/settings.ts';
import { EntryActions, NewButton } from '../list-actions.tsx';
import { Reorder } from '../reorder.tsx';
import { CategoryDialog } from './category-dialog.tsx';
import { MENU_TRAIL } from './paths.ts';

const texts = menuTexts.categories;

const COLUMNS: Column<Category>[] = [
  { title: listTexts.number, cell: (_, index) => index + 1 },
  { title: listTexts.title, cell: ({ title }) => <bdi>{title}</bdi> },
  {
    title: commonTexts.actions,
    align: 'end',
    cell: (category) => (
      <EntryActions
        entry={category}
        name={category.title}
        editor={CategoryDialog}
        texts={texts}
        remove={() => call(categoriesApi.delete, { id: category.id })}
      />
    ),
  },
];

export default function Categories(): ReactNode {
  const read = useRead(categoriesApi.list, {}, { topics: ['menu'] });
  const actions = (
    <>
      <Reorder
        title={texts.reorder}
        items={read.data ?? []}
        save={(ids) => call(categoriesApi.reorder, { ids })}
      />
      <NewButton editor={CategoryDialog} />
    </>
  );

  return (
    <Page title={texts.title} lead={texts.lead} trail={MENU_TRAIL} actions={actions}>
      <Loaded read={read}>
        {(rows) =>
          rows.length === 0 ? (
            <Empty icon={Tags} title={texts.empty} text={texts.emptyDetail} />
          ) : (
            <Card flush>
              <DataTable label={texts.title} columns={COLUMNS} rows={rows} keyOf={({ id }) => id} />
            </Card>
          )
        }
      </Loaded>
    </Page>
  );
}
