import { ChevronRight, Plus } from 'lucide-react';
import { useId, useState, type ReactNode } from 'react';
import { useStore } from '#back-office/shell/store-context.ts';
import { commonTexts } from '#back-office/texts/common.ts';
import { menuTexts } from '#back-office/texts/menu.ts';
import { Card } from '#back-office/ui/card.tsx';
import { ConfirmDialog } from '#back-office/ui/form-dialog.tsx';
import { Toolbar } from '#back-office/ui/page.tsx';
import { call } from '#kit/api/call.ts';
import { Badge } from '#kit/ui/badge.tsx';
import { Button } from '#kit/ui/button.tsx';
import type { MenuItem, MenuOption } from '#shared/api/menu-item.ts';
import { Reorder } from '../reorder.tsx';
import { OPTION_APIS, OptionDialog, type OptionKind } from './option-dialog.tsx';
import { RowActions } from './row-actions.tsx';
import styles from './option-list.module.css';

/** An item's variants, or its add-ons. */
export function OptionList({ item, kind }: { item: MenuItem; kind: OptionKind }): ReactNode {
  const { money } = useStore();
  const panelId = useId();
  const [open, setOpen] = useState(true);
  const [editing, setEditing] = useState<{ option?: MenuOption } | null>(null);
  const [deleting, setDeleting] = useState<MenuOption | null>(null);
  const texts = menuTexts[kind];
  const api = OPTION_APIS[kind];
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
                <RowActions
                  name={option.title}
                  onEdit={() => setEditing({ option })}
                  onDelete={() => setDeleting(option)}
                />
              </li>
            ))}
          </ul>
        )}
        <Toolbar>
          <Button size="small" icon={Plus} onClick={() => setEditing({})}>
            {texts.add}
          </Button>
          <Reorder title={texts.reorder} items={options} save={(ids) => call(api.reorder, { itemId, ids })} />
        </Toolbar>
      </div>
      {editing && <OptionDialog {...{ kind, itemId }} {...editing} onClose={() => setEditing(null)} />}
      {deleting && (
        <ConfirmDialog
          title={commonTexts.deleteNamed(deleting.title)}
          detail={menuTexts.deleteDetail}
          save={() => call(api.delete, { itemId, id: deleting.id })}
          onClose={() => setDeleting(null)}
        />
      )}
    </Card>
  );
}
