import { Pencil, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { commonTexts } from '#back-office/texts/common.ts';
import { Button } from '#kit/ui/button.tsx';

interface EditAndDeleteProps {
  /** Of the thing, so that a screen reader can tell one row's buttons from the next. */
  name: string;
  onEdit: () => void;
  onDelete: () => void;
}

export function EditAndDelete({ name, onEdit, onDelete }: EditAndDeleteProps): ReactNode {
  return (
    <>
      <Button
        tone="quiet"
        size="small"
        icon={Pencil}
        title={commonTexts.edit}
        aria-label={commonTexts.editNamed(name)}
        onClick={onEdit}
      />
      <Button
        tone="quiet"
        size="small"
        icon={Trash2}
        title={commonTexts.delete}
        aria-label={commonTexts.deleteNamed(name)}
        onClick={onDelete}
      />
    </>
  );
}
