import { ChevronRight, Plus } from 'lucide-react';
import { useId, useState, type ReactNode } from 'react';
import { useStore } from '#back-office/shell/store-context.ts';
import { menuTexts } from '#back-office/texts/menu.ts';
import { Card } from '#back-office/ui/card.tsx';
import { Toolbar } from '#back-office/ui/page.tsx';
import { call } from '#kit/api/call.ts';
import { Badge } from '#kit/ui/badge.tsx';
import { Button } from '#kit/ui/button.tsx';
import type { MenuItem } from '#shared/api/menu-item.ts';
import { addonsApi, variantsApi } from '#shared/api/menu.ts';
import { EntryActions } from '../list-actions.tsx';
import { Reorder } from '../reorder.tsx';
import { AddonDialog, VariantDialog } from './option-dialog.tsx';
import styles from './option-list.module.css';

const KINDS = {
  variants: { api: variantsApi, Editor: VariantDialog },
  addons: { api: addonsApi, Editor: AddonDialog },
};

/** An item's variants, or its add-ons. */
export function OptionList({ item, kind }: { item: MenuItem; kind: keyof typeof KINDS }): ReactNode {
  const { money } = useStore();
  const panelId = useId();
  const [open, setOpen] = useState(true);
  const [adding, setAdding] = useState(false);
  const texts = menuTexts[kind];
  const { api, Editor } = KINDS[kind];
  const { id: itemId, [kind]: options } = item;

  return (
    <Card flush>
      <h2 className={styles.heading}>
        <button type="button" aria-expanded={open} aria-controls={panelId} onClick={() => setOpen(!open)}>
          <ChevronRight size={18} aria-hidden />
          {texts.title} <Badge>{options.length}</Badge>
        </button>
      </h2>
      <div id={panelId} className={styles.panel} hidden={!open}>
        {options.length === 0 ? (
          <p className={styles.empty}>{texts.empty}</p>
        ) : (
          <ul className={styles.list} aria-label={texts.title}>
            {options.map((option) => (
              <li key={option.id}>
                <span className={styles.title}>
                  <bdi>{option.title}</bdi>
                </span>
                <span className={styles.price}>{texts.priced(money(option.price))}</span>
                <EntryActions
                  entry={option}
                  name={option.title}
                  editor={Editor}
                  texts={texts}
                  remove={() => call(api.delete, { itemId, id: option.id })}
                />
              </li>
            ))}
          </ul>
        )}
        <Toolbar>
          <Button size="small" icon={Plus} onClick={() => setAdding(true)}>
            {texts.add}
          </Button>
          <Reorder title={texts.reorder} items={options} save={(ids) => call(api.reorder, { itemId, ids })} />
        </Toolbar>
      </div>
      {adding && <Editor onClose={() => setAdding(false)} />}
    </Card>
  );
}
