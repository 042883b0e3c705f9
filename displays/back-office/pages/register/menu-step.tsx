import type { ReactNode } from 'react';
import { Choice, Choices } from '#back-office/forms/choice.tsx';
import { SampleTaste } from '#back-office/layout/sample-taste.tsx';
import { setUpTexts } from '#back-office/texts/set-up.ts';
import { TextField } from '#kit/ui/field.tsx';
import type { Form } from '#kit/ui/use-form.ts';
import type { Answers } from './set-up.ts';

const texts = setUpTexts.menu;

export function MenuStep({ form, needsCode }: { form: Form<Answers>; needsCode: boolean }): ReactNode {
  const { sample } = form.values;
  return (
    <>
      <Choices legend={texts.choice}>
        <Choice
          type="radio"
          name="sample"
          label={texts.sample}
          detail={texts.sampleDetail}
          checked={sample}
          onChange={() => form.set({ sample: true })}
        >
          <SampleTaste />
        </Choice>
        <Choice
          type="radio"
          name="sample"
          label={texts.empty}
          detail={texts.emptyDetail}
          checked={!sample}
          onChange={() => form.set({ sample: false })}
        />
      </Choices>
      {needsCode && (
        <TextField
          label={texts.code}
          hint={texts.codeHint}
          autoComplete="one-time-code"
          spellCheck={false}
          required
          {...form.field('setupCode')}
        />
      )}
    </>
  );
}
