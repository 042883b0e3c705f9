import { Search, Store } from 'lucide-react';
import { memo, useDeferredValue, useRef, useState, type ReactNode } from 'react';
import { Button } from '#kit/ui/button.tsx';
import { Placard } from '#kit/ui/placard.tsx';
import type { QrMenu } from '#shared/api/qr-menu.ts';
import { Chips } from './chips.tsx';
import { ItemCard } from './item-card.tsx';
import { ItemDialog } from './item-dialog.tsx';
import { Masthead } from './masthead.tsx';
import { sectionsOf } from './sections.ts';
import { StoreDialog } from './store-dialog.tsx';
import { texts } from './texts.ts';
import styles from './menu.module.css';

export const Menu = memo(function Menu({ menu, isStale }: { menu: QrMenu; isStale: boolean }): ReactNode {
  const { storeSettings: store, categories, menuItems } = menu;
  const [search, setSearch] = useState('');
  const [chosen, setChosen] = useState<string | null>(null);
  const [openId, setOpenId] = useState<string | null>(null);
  const [showsStore, setShowsStore] = useState(false);
  const main = useRef<HTMLElement>(null);

  // The owner may delete the category that a guest is looking at.
  const categoryId = categories.some(({ id }) => id === chosen) ? chosen : null;
  const searched = useDeferredValue(search).trim();
  const sections = sectionsOf(menu, categoryId, searched);

  function narrow(text: string, category: string | null): void {
    setSearch(text);
    setChosen(category);
    // What is found starts under the search box, however far down the guest was.
    if (main.current && scrollY > main.current.offsetTop) main.current.scrollIntoView();
  }

  return (
    <>
      <header className={styles.header}>
        <Masthead store={store} Heading="h1" />
      </header>
      <main ref={main} className={styles.main}>
        <div className={styles.bar}>
          <div className={styles.tools}>
            <label className={styles.search}>
              <Search size={20} aria-hidden />
              <input
                type="search"
                dir="auto"
                aria-label={texts.search}
                placeholder={texts.search}
                value={search}
                onChange={({ target }) => narrow(target.value, categoryId)}
              />
            </label>
            <Button icon={Store} aria-label={texts.details} onClick={() => setShowsStore(true)} />
          </div>
          <Chips categories={categories} chosen={categoryId} onChoose={(id) => narrow(search, id)} />
        </div>
        <p className="visually-hidden" role="status">
          {texts.found(sections.flatMap(({ items }) => items).length)}
        </p>
        {sections.map(({ id, title, items }) => (
          <section key={id} className={styles.section}>
            <h2>
              <bdi>{title}</bdi>
            </h2>
            <ul>
              {items.map((item) => (
                <ItemCard key={item.id} item={item} currency={store.currency} onOpen={setOpenId} />
              ))}
            </ul>
          </section>
        ))}
        {sections.length === 0 && (
          <div className={styles.nothing}>
            <Placard
              icon={Search}
              title={searched ? texts.noMatch : texts.empty}
              text={searched ? undefined : texts.emptyHelp}
            >
              {menuItems.length > 0 && <Button onClick={() => narrow('', null)}>{texts.showAll}</Button>}
            </Placard>
          </div>
        )}
        <p className={styles.footnote}>{texts.footnote}</p>
        <div role="status">{isStale && <p className={styles.stale}>{texts.stale}</p>}</div>
      </main>
      {showsStore && <StoreDialog store={store} onClose={() => setShowsStore(false)} />}
      {openId && (
        <ItemDialog
          item={menuItems.find(({ id }) => id === openId)}
          currency={store.currency}
          onClose={() => setOpenId(null)}
        />
      )}
    </>
  );
});
