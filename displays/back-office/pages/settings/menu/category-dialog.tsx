import type { ReactNode } from 'react';
import { menuTexts } from '#back-office/texts/menu.ts';
import { FormDialog } from '#back-office/ui/form-dialog.tsx';
import { call } from '#kit/api/call.ts';
import { TextField } from '#kit/ui/field.tsx';
import { useForm } from '#kit/ui/use-form.ts';
import type { Category } from '#shared/api/menu-item.ts';
import { categoriesApi } from '#shared/api/settings.ts';
import type { EditorProps } from '../list-actions.tsx';

const texts = menuTexts.categories;
const { add, update } = categoriesApi;

export function CategoryDialog({ entry: category, onClose }: EditorProps<Category>): ReactNode {
  const form = useForm(() => ({ title: category?.title ?? '' }));
  return (
    <FormDialog
      title={category ? texts.update : texts.add}
      width="narrow"
      check={(element) => form.check((category ? update : add).input, element)}
      save={() => (category ? call(update, { id: category.id, ...form.values }) : call(add, form.values))}
      onClose={onClose}
    >
      <TextField label={menuTexts.fields.title} autoComplete="off" autoFocus {...form.field('title')} />
    </FormDialog>
  );
}
