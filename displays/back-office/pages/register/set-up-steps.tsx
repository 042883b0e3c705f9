import { useRef, useState, type MouseEvent, type ReactNode, type SubmitEvent } from 'react';
import { flushSync } from 'react-dom';
import { Link } from 'react-router-dom';
import * as z from 'zod';
import { useAction } from '#back-office/api/use-action.ts';
import { FROM_CLOUD } from '#back-office/cloud-link/paths.ts';
import { Entrance } from '#back-office/layout/entrance.tsx';
import { PageHeading } from '#back-office/layout/page-heading.tsx';
import { usePageTitle } from '#back-office/layout/use-page-title.ts';
import { fromCloudTexts } from '#back-office/texts/cloud-link.ts';
import { setUpTexts as texts } from '#back-office/texts/set-up.ts';
import { servedBy } from '#kit/api/served-by.ts';
import { Button } from '#kit/ui/button.tsx';
import { classes } from '#kit/ui/classes.ts';
import { Problem } from '#kit/ui/field.tsx';
import { useForm } from '#kit/ui/use-form.ts';
import { signUpApi } from '#shared/api/sign-up.ts';
import { AccountStep } from './account-step.tsx';
import { MenuStep } from './menu-step.tsx';
import { ServiceStep } from './service-step.tsx';
import { firstAnswers, setUpRestaurant } from './set-up.ts';
import styles from './register.module.css';

const STEPS = ['account', 'service', 'menu'] as const;

// The code is checked only where its field is shown.
const answers = signUpApi.signUp.input.in.extend({
  setupCode: z.string().trim().min(1, texts.menu.codeMissing),
});

/** Each step's button appears where the last one was, so a double click would answer a step unseen. */
function ignoreSecondClick(event: MouseEvent): void {
  if (event.detail > 1) event.preventDefault();
}

interface SetUpStepsProps {
  needsCode: boolean;
  onDone: () => Promise<void>;
}

export function SetUpSteps({ needsCode, onDone }: SetUpStepsProps): ReactNode {
  usePageTitle(texts.title);
  const form = useForm(firstAnswers);
  const [at, setAt] = useState(0);
  const [failure, setFailure] = useState<string | null>(null);
  const heading = useRef<HTMLHeadingElement>(null);
  const { pending, run } = useAction();
  const step = STEPS[at] ?? 'account';
  const last = at === STEPS.length - 1;

  function goTo(index: number): void {
    setFailure(null);
    flushSync(() => setAt(index));
    heading.current?.focus();
  }

  async function register(): Promise<string> {
    setFailure(null);
    const message = await setUpRestaurant(form.values);
    await onDone();
    return message;
  }

  function submit(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    if (!form.check(answers, event.currentTarget)) return;
    if (last) run(register, { fallback: texts.failed, show: setFailure });
    else goTo(at + 1);
  }

  const footer = (
    <>
      {texts.haveAccount} <Link to="/login">{texts.signIn}</Link>
    </>
  );
  return (
    <Entrance footer={footer}>
      <p className={styles.progress}>
        {STEPS.map((name, index) => (
          <span key={name} className={classes(styles.mark, index <= at && styles.reached)} />
        ))}
        <span className={styles.count}>{texts.progress(at + 1, STEPS.length)}</span>
      </p>
      <PageHeading ref={heading} title={texts[step].title} lead={texts[step].lead} />
      <form key={step} className={styles.form} noValidate onSubmit={submit}>
        {step === 'account' && <AccountStep form={form} />}
        {step === 'service' && <ServiceStep form={form} />}
        {step === 'menu' && <MenuStep form={form} needsCode={needsCode} />}
        {failure && <Problem>{failure}</Problem>}
        <div className={styles.buttons}>
          {at > 0 && (
            <Button disabled={pending} onClick={() => goTo(at - 1)}>
              {texts.back}
            </Button>
          )}
          <Button type="submit" tone="primary" aria-disabled={pending} onClick={ignoreSecondClick}>
            {last ? texts.submit : texts.next}
          </Button>
        </div>
      </form>
      {servedBy === 'hub' && at === 0 && (
        <Link className={styles.otherWay} to={FROM_CLOUD}>
          {fromCloudTexts.open}
        </Link>
      )}
    </Entrance>
  );
}
