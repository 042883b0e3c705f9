import { Trees } from 'lucide-react';
import type { ReactNode } from 'react';
import { websiteTexts } from '#back-office/texts/website.ts';
import { FormDialog } from '#back-office/ui/form-dialog.tsx';
import { call } from '#kit/api/call.ts';
import { TextArea, TextField } from '#kit/ui/field.tsx';
import { diningAreasApi as api, type DiningArea } from '#shared/api/website.ts';
import { PHOTO_SIZES } from '#shared/photo-sizes.ts';
import type { EditorProps } from '../list-actions.tsx';
import { useEdits } from '../use-edits.ts';
import { CardList } from './card-list.tsx';

const texts = websiteTexts.areas;

function AreaDialog({ entry, onClose }: EditorProps<DiningArea>): ReactNode {
  const { title = '', category = '', content = '' } = entry ?? {};
  const form = useEdits({ title, category, content });
  return (
    <FormDialog
      title={entry ? texts.update : texts.add}
      check={(element) => form.check(api.add.input, element)}
      save={() => (entry ? call(api.update, { id: entry.id, ...form.changes }) : call(api.add, form.values))}
      onClose={onClose}
    >
      <TextField label={texts.name} autoFocus {...form.field('title')} />
      <TextField label={texts.category} hint={texts.categoryHint} {...form.field('category')} />
      <TextArea label={texts.content} rows={5} {...form.field('content')} />
    </FormDialog>
  );
}

export default function DiningAreas(): ReactNode {
  return (
    <CardList
      part="areas"
      api={api}
      icon={Trees}
      size={PHOTO_SIZES.fullScreen}
      editor={AreaDialog}
      wordsOf={({ title, category, content }) => ({ name: title, note: category, text: content })}
    />
  );
}
