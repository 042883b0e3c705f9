import { CircleCheck, Flower2, HandHeart, Music, Waves, type LucideIcon } from 'lucide-react';
import { useId, useRef, useState, type ReactNode } from 'react';
import { v4 as uuid } from 'uuid';
import { request } from '#kit/api/request.ts';
import { Button } from '#kit/ui/button.tsx';
import { classes } from '#kit/ui/classes.ts';
import { Problem, TextField } from '#kit/ui/field.tsx';
import { useForm } from '#kit/ui/use-form.ts';
import {
  CLASS_TYPES,
  enquiriesApi,
  enquiryForm,
  whatsappProblem,
  type EnquirySetUp,
} from '#shared/api/enquiries.ts';
import { slug } from '#site/shell/this-venue.ts';
import { problemOf } from '#site/shell/use-answer.ts';
import { texts } from './texts.ts';
import styles from './enquiry-form.module.css';

const ICONS: Record<(typeof CLASS_TYPES)[number], LucideIcon> = {
  Yoga: Flower2,
  Zumba: Music,
  Swimming: Waves,
  Reiki: HandHeart,
};

interface ClassPickerProps {
  /** With commas between. */
  value: string;
  problem: string | undefined;
  onChange: (value: string) => void;
}

function ClassPicker({ value, problem, onChange }: ClassPickerProps): ReactNode {
  const problemId = useId();
  const chosen = value.split(',');
  const toggle = (type: string): void =>
    onChange(CLASS_TYPES.filter((each) => chosen.includes(each) !== (each === type)).join());
  return (
    <fieldset className={styles.classes} aria-describedby={problem && problemId}>
      <legend>
        {texts.classes} <span>{texts.classesHint}</span>
      </legend>
      <div className={styles.tiles}>
        {CLASS_TYPES.map((type) => {
          const [Icon, isChosen] = [ICONS[type], chosen.includes(type)];
          return (
            <label key={type} className={classes(styles.tile, isChosen && styles.chosen)}>
              <Icon size={24} strokeWidth={1.6} aria-hidden />
              <input type="checkbox" name="class_type" checked={isChosen} onChange={() => toggle(type)} />
              <span>{type}</span>
            </label>
          );
        })}
      </div>
      {problem && <Problem id={problemId}>{problem}</Problem>}
    </fieldset>
  );
}

type Progress = { state: 'filling' | 'sending' } | { state: 'saved' | 'failed'; message: string };

export function EnquiryForm({ today, phoneDigits }: EnquirySetUp): ReactNode {
  const blank = { class_type: '', full_name: '', whatsapp_number: '', date: today };
  const form = useForm(() => blank);
  const [progress, setProgress] = useState<Progress>({ state: 'filling' });
  // The same answers go again under the same key, so a lost reply makes no second enquiry.
  const keys = useRef(new Map<string, string>());
  const schema = enquiryForm.extend({
    whatsapp_number: enquiryForm.shape.whatsapp_number.superRefine((number, context) => {
      const problem = whatsappProblem(number, phoneDigits);
      if (problem) context.addIssue(problem);
    }),
  });

  async function send(element: HTMLFormElement): Promise<void> {
    if (progress.state === 'sending') return;
    if (!form.check(schema, element)) return setProgress({ state: 'filling' });
    const answers = JSON.stringify(form.values);
    const idempotencyKey = keys.current.get(answers) ?? uuid();
    keys.current.set(answers, idempotencyKey);
    setProgress({ state: 'sending' });
    try {
      const { message } = await request(enquiriesApi.send, { slug, ...form.values }, { idempotencyKey });
      form.set(blank);
      keys.current.clear();
      setProgress({ state: 'saved', message });
    } catch (error) {
      setProgress({ state: 'failed', message: problemOf(error) });
    }
  }

  return (
    <form
      className={styles.form}
      noValidate
      onChange={() => progress.state === 'saved' && setProgress({ state: 'filling' })}
      onSubmit={(event) => {
        event.preventDefault();
        void send(event.currentTarget);
      }}
    >
      <ClassPicker
        value={form.values.class_type}
        problem={form.problem('class_type')}
        onChange={(class_type) => form.set({ class_type })}
      />
      <TextField label={texts.name} autoComplete="name" required {...form.field('full_name')} />
      <TextField
        label={texts.number}
        hint={texts.numberHint(phoneDigits)}
        type="tel"
        autoComplete={phoneDigits === 'any' ? 'tel' : 'tel-national'}
        required
        {...form.field('whatsapp_number')}
      />
      <TextField label={texts.date} type="date" required {...form.field('date')} />
      {progress.state === 'failed' && <Problem>{progress.message}</Problem>}
      <div className={styles.outcome}>
        <div role="status">
          {progress.state === 'saved' && (
            <p className={styles.saved}>
              <CircleCheck size="1.25em" aria-hidden />
              {progress.message}
            </p>
          )}
        </div>
        <Button type="submit" tone="primary" size="large" aria-disabled={progress.state === 'sending'}>
          {progress.state === 'sending' ? texts.sending : texts.send}
        </Button>
      </div>
    </form>
  );
}
