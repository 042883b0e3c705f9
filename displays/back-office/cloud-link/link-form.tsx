import { useState, type ReactNode, type SubmitEvent } from 'react';
import * as z from 'zod';
import { useAction } from '#back-office/api/use-action.ts';
import { linkFormTexts as texts } from '#back-office/texts/cloud-link.ts';
import { setUpTexts } from '#back-office/texts/set-up.ts';
import { call } from '#kit/api/call.ts';
import { Button } from '#kit/ui/button.tsx';
import { classes } from '#kit/ui/classes.ts';
import { Problem, TextField } from '#kit/ui/field.tsx';
import { useForm } from '#kit/ui/use-form.ts';
import { cloudLinkApi } from '#shared/api/cloud-link.ts';
import styles from './cloud-link.module.css';

// The hub first asks the cloud, and an empty one then waits a while for its restaurant.
const LINK_TIMEOUT_MS = 60_000;
const VERBATIM = { autoComplete: 'off', autoCapitalize: 'none', spellCheck: false, required: true } as const;

// The set-up code is checked only where its field is shown.
const answers = cloudLinkApi.link.input.extend({
  setupCode: z.string().trim().min(1, setUpTexts.menu.codeMissing),
});

interface LinkFormProps {
  url?: string;
  needsSetupCode?: boolean;
  /** Where the form is the whole page. */
  wide?: boolean;
  /** After every try: one whose answer was lost may have linked the hub all the same. */
  reread: () => Promise<unknown>;
  onLinked?: () => void;
}

export function LinkForm({ url = '', needsSetupCode, wide, reread, onLinked }: LinkFormProps): ReactNode {
  const form = useForm(() => ({ url, code: '', setupCode: '' }));
  const [refusal, setRefusal] = useState<string | null>(null);
  const { pending, run } = useAction();

  async function link(): Promise<string> {
    setRefusal(null);
    const linking = call(cloudLinkApi.link, form.values, { timeoutMs: LINK_TIMEOUT_MS });
    const { message } = await linking.finally(reread);
    onLinked?.();
    return message;
  }

  function submit(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    if (form.check(answers, event.currentTarget)) run(link, { show: setRefusal });
  }

  return (
    <form className={classes(styles.form, !wide && styles.inCard)} noValidate onSubmit={submit}>
      <TextField
        label={texts.url}
        hint={texts.urlHint}
        inputMode="url"
        {...VERBATIM}
        {...form.field('url')}
      />
      <TextField label={texts.code} hint={texts.codeHint} {...VERBATIM} {...form.field('code')} />
      {needsSetupCode && (
        <TextField
          label={setUpTexts.menu.code}
          hint={setUpTexts.menu.codeHint}
          {...VERBATIM}
          {...form.field('setupCode')}
        />
      )}
      {refusal && <Problem>{refusal}</Problem>}
      <Button type="submit" tone="primary" size={wide ? undefined : 'small'} aria-disabled={pending}>
        {pending ? texts.linking : texts.submit}
      </Button>
    </form>
  );
}
