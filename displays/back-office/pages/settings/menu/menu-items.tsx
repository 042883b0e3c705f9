import { BookOpen, Plus, SearchX, Tags } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useRead } from '#back-office/api/use-read.ts';
import { ExportButton, offer } from '#back-office/exports/export-button.tsx';
import { ImportLink } from '#back-office/pages/imports/import-link.tsx';
import { commonTexts } from '#back-office/texts/common.ts';
import { menuTexts as texts } from '#back-office/texts/menu.ts';
import { Card, CardGrid } from '#back-office/ui/card.tsx';
import { ConfirmDialog } from '#back-office/ui/form-dialog.tsx';
import { Empty, Loaded } from '#back-office/ui/loaded.tsx';
import { Page, Toolbar } from '#back-office/ui/page.tsx';
import { Pager } from '#back-office/ui/pager.tsx';
import { SearchBox } from '#back-office/ui/search-box.tsx';
import { call } from '#kit/api/call.ts';
import { buttonLook } from '#kit/ui/button-look.ts';
import { Button } from '#kit/ui/button.tsx';
import { exportsApi } from '#shared/api/exports.ts';
import { menuItemsApi, type OwnersMenuItem } from '#shared/api/menu.ts';
import { categoriesApi } from '#shared/api/settings.ts';
import { Reorder } from '../reorder.tsx';
import { AddItemDialog } from './add-item-dialog.tsx';
import { ItemCard } from './item-card.tsx';
import { MENU_PATH } from './paths.ts';
import { PAGE_SIZE, SOLD_OUT, UNCATEGORISED, useMenuView } from './use-menu-view.ts';
import styles from './menu-items.module.css';

export default function MenuItems(): ReactNode {
  const menu = useRead(menuItemsApi.list, {}, { topics: ['menu'] });
  const categories = useRead(categoriesApi.list, {}, { topics: ['menu'] }).data ?? [];
  const { search, filter, category, found, page, pages, show } = useMenuView(menu.data ?? [], categories);
  const [adding, setAdding] = useState(false);
  const [deleting, setDeleting] = useState<OwnersMenuItem | null>(null);

  function turnTo(next: number): void {
    show({ page: next });
    document.querySelector('main')?.scrollTo(0, 0);
  }

  const actions = (
    <>
      <Link className={buttonLook({ size: 'small' })} to={`${MENU_PATH}/categories`}>
        <Tags size="1.25em" aria-hidden />
        {texts.categories.title}
      </Link>
      <ExportButton files={[offer(exportsApi.menu, {})]} />
      <ImportLink />
      <Button size="small" tone="primary" icon={Plus} onClick={() => setAdding(true)}>
        {commonTexts.new}
      </Button>
    </>
  );
  const grid = (
    <>
      <Toolbar>
        <SearchBox label={texts.search} initial={search} onSearch={(text) => show({ search: text })} />
        <select
          className={styles.filter}
          aria-label={texts.filter}
          value={filter}
          onChange={({ target }) => show({ category: target.value })}
        >
          <option value="">{texts.allCategories}</option>
          {categories.map(({ id, title }) => (
            <option key={id} value={id}>
              {title}
            </option>
          ))}
          <option value={UNCATEGORISED}>{texts.noCategory}</option>
          <option value={SOLD_OUT}>{texts.onlySoldOut}</option>
        </select>
        <Reorder title={texts.reorder} items={found} save={(ids) => call(menuItemsApi.reorder, { ids })} />
      </Toolbar>
      {found.length === 0 ? (
        <Empty icon={SearchX} title={commonTexts.noResult} text={texts.noMatchDetail} />
      ) : (
        <CardGrid label={texts.title} columnWidth={280}>
          {found.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE).map((item) => (
            <ItemCard key={item.id} item={item} onDelete={() => setDeleting(item)} />
          ))}
        </CardGrid>
      )}
      <Pager summary={texts.count(found.length)} {...{ page, pages }} onPage={turnTo} />
    </>
  );
  const empty = (
    <Card>
      <Empty icon={BookOpen} title={texts.empty} text={texts.emptyDetail}>
        <ImportLink label={texts.importOffer} />
      </Empty>
    </Card>
  );

  return (
    <Page title={texts.title} lead={texts.lead} actions={actions}>
      <Loaded read={menu}>{(items) => (items.length > 0 ? grid : empty)}</Loaded>
      {adding && (
        <AddItemDialog
          categoryId={category?.id ?? ''}
          // A new item comes last.
          onAdded={() => show({ page: Math.floor(found.length / PAGE_SIZE) + 1 })}
          onClose={() => setAdding(false)}
        />
      )}
      {deleting && (
        <ConfirmDialog
          title={`${texts.delete}: ${deleting.title}`}
          detail={texts.deleteDetail}
          save={() => call(menuItemsApi.delete, { id: deleting.id })}
          onClose={() => setDeleting(null)}
        />
      )}
    </Page>
  );
}
