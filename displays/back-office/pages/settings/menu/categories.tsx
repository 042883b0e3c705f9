import { Plus, Tags } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useRead } from '#back-office/api/use-read.ts';
import { commonTexts } from '#back-office/texts/common.ts';
import { menuTexts } from '#back-office/texts/menu.ts';
import { Card } from '#back-office/ui/card.tsx';
import { DataTable, type Column } from '#back-office/ui/data-table.tsx';
import { ConfirmDialog } from '#back-office/ui/form-dialog.tsx';
import { Empty, Loaded } from '#back-office/ui/loaded.tsx';
import { Page } from '#back-office/ui/page.tsx';
import { call } from '#kit/api/call.ts';
import { Button } from '#kit/ui/button.tsx';
import type { Category } from '#shared/api/menu-item.ts';
import { categoriesApi } from '#shared/api/settings.ts';
import { Reorder } from '../reorder.tsx';
import { CategoryDialog } from './category-dialog.tsx';
import { MENU_TRAIL } from './paths.ts';
import { RowActions } from './row-actions.tsx';

const texts = menuTexts.categories;

export default function Categories(): ReactNode {
  const read = useRead(categoriesApi.list, {}, { topics: ['menu'] });
  const [editing, setEditing] = useState<{ category?: Category } | null>(null);
  const [deleting, setDeleting] = useState<Category | null>(null);

  const columns: Column<Category>[] = [
    { title: texts.number, cell: (_, index) => index + 1 },
    { title: menuTexts.fields.title, cell: ({ title }) => <bdi>{title}</bdi> },
    {
      title: commonTexts.actions,
      align: 'end',
      cell: (category) => (
        <RowActions
          name={category.title}
          onEdit={() => setEditing({ category })}
          onDelete={() => setDeleting(category)}
        />
      ),
    },
  ];
  const actions = (
    <>
      <Reorder
        title={texts.reorder}
        items={read.data ?? []}
        save={(ids) => call(categoriesApi.reorder, { ids })}
      />
      <Button size="small" tone="primary" icon={Plus} onClick={() => setEditing({})}>
        {commonTexts.new}
      </Button>
    </>
  );

  return (
    <Page title={texts.title} lead={texts.lead} trail={MENU_TRAIL} actions={actions}>
      <Card flush>
        <Loaded read={read}>
          {(rows) =>
            rows.length === 0 ? (
              <Empty icon={Tags} title={texts.empty} text={texts.emptyDetail} />
            ) : (
              <DataTable label={texts.title} {...{ columns, rows }} keyOf={({ id }) => id} />
            )
          }
        </Loaded>
      </Card>
      {editing && <CategoryDialog {...editing} onClose={() => setEditing(null)} />}
      {deleting && (
        <ConfirmDialog
          title={commonTexts.deleteNamed(deleting.title)}
          detail={texts.deleteDetail}
          save={() => call(categoriesApi.delete, { id: deleting.id })}
          onClose={() => setDeleting(null)}
        />
      )}
    </Page>
  );
}
