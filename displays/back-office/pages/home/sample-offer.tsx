import type { ReactNode } from 'react';
import { useChange } from '#back-office/api/use-change.ts';
import { useRead } from '#back-office/api/use-read.ts';
import { SampleTaste } from '#back-office/layout/sample-taste.tsx';
import { homeTexts } from '#back-office/texts/home.ts';
import { call } from '#kit/api/call.ts';
import { Button } from '#kit/ui/button.tsx';
import { menuItemsApi } from '#shared/api/menu.ts';
import { signUpApi } from '#shared/api/sign-up.ts';
import styles from './sample-offer.module.css';

const texts = homeTexts.sample;

/** Shown while there is nothing to sell. */
export function SampleOffer(): ReactNode {
  const menu = useRead(menuItemsApi.list, {}, { topics: ['menu'] });
  const { pending, change } = useChange();
  if (menu.data?.length !== 0) return null;
  return (
    <section className={styles.offer}>
      <div className={styles.words}>
        <h2>{texts.title}</h2>
        <p>{texts.detail}</p>
        <Button
          tone="primary"
          aria-disabled={pending}
          onClick={() => change(() => call(signUpApi.addSample, {}))}
        >
          {texts.add}
        </Button>
      </div>
      <SampleTaste />
    </section>
  );
}
