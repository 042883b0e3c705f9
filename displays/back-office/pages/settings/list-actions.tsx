import { Plus } from 'lucide-react';
import { useState, type ComponentType, type ReactNode } from 'react';
import type { Work } from '#back-office/api/use-change.ts';
import { commonTexts } from '#back-office/texts/common.ts';
import { EditAndDelete } from '#back-office/ui/edit-and-delete.tsx';
import { ConfirmDialog } from '#back-office/ui/form-dialog.tsx';
import { Button } from '#kit/ui/button.tsx';
import styles from './list-actions.module.css';

/** Of a dialog that updates `entry`, or adds one when there is none. */
export interface EditorProps<Entry> {
  entry?: Entry;
  onClose: () => void;
}

export function NewButton({ editor: Editor }: { editor: ComponentType<{ onClose: () => void }> }): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button size="small" tone="primary" icon={Plus} onClick={() => setOpen(true)}>
        {commonTexts.new}
      </Button>
      {open && <Editor onClose={() => setOpen(false)} />}
    </>
  );
}

interface EntryActionsProps<Entry> {
  entry: Entry;
  name: string;
  editor: ComponentType<EditorProps<Entry>>;
  texts: { delete: string; deleteDetail?: string };
  remove: Work;
  /** Further controls, in front of Edit and Delete. */
  children?: ReactNode;
}

export function EntryActions<Entry>({
  entry,
  name,
  editor: Editor,
  texts,
  remove,
  children,
}: EntryActionsProps<Entry>): ReactNode {
  const [open, setOpen] = useState<'edit' | 'delete' | null>(null);
  const close = (): void => setOpen(null);
  return (
    <div className={styles.actions}>
      {children && <div className={styles.further}>{children}</div>}
      <EditAndDelete name={name} onEdit={() => setOpen('edit')} onDelete={() => setOpen('delete')} />
      {open === 'edit' && <Editor entry={entry} onClose={close} />}
      {open === 'delete' && (
        <ConfirmDialog
          title={`${texts.delete}: ${name}`}
          detail={texts.deleteDetail}
          save={remove}
          onClose={close}
        />
      )}
    </div>
  );
}
