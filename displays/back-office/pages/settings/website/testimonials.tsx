import { Quote } from 'lucide-react';
import type { ReactNode } from 'react';
import { websiteTexts } from '#back-office/texts/website.ts';
import { FormDialog } from '#back-office/ui/form-dialog.tsx';
import { call } from '#kit/api/call.ts';
import { TextArea, TextField } from '#kit/ui/field.tsx';
import { testimonialsApi as api, type Testimonial } from '#shared/api/website.ts';
import { PHOTO_SIZES } from '#shared/photo-sizes.ts';
import type { EditorProps } from '../list-actions.tsx';
import { useEdits } from '../use-edits.ts';
import { CardList } from './card-list.tsx';

const texts = websiteTexts.testimonials;

function TestimonialDialog({ entry, onClose }: EditorProps<Testimonial>): ReactNode {
  const { quote = '', name = '', title = '' } = entry ?? {};
  const form = useEdits({ quote, name, title });
  return (
    <FormDialog
      title={entry ? texts.update : texts.add}
      check={(element) => form.check(api.add.input, element)}
      save={() => (entry ? call(api.update, { id: entry.id, ...form.changes }) : call(api.add, form.values))}
      onClose={onClose}
    >
      <TextArea label={texts.quote} autoFocus rows={4} {...form.field('quote')} />
      <TextField label={texts.name} {...form.field('name')} />
      <TextField label={texts.role} hint={texts.roleHint} {...form.field('title')} />
    </FormDialog>
  );
}

export default function Testimonials(): ReactNode {
  return (
    <CardList
      part="testimonials"
      api={api}
      icon={Quote}
      size={PHOTO_SIZES.tile}
      editor={TestimonialDialog}
      wordsOf={({ name, title, quote }) => ({ name, note: title, text: quote })}
    />
  );
}
