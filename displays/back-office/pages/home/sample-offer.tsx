import type { ReactNode } from 'react';
import { useAction } from '#back-office/api/use-action.ts';
import { useRead } from '#back-office/api/use-read.ts';
import { SampleTaste } from '#back-office/layout/sample-taste.tsx';
import { homeTexts } from '#back-office/texts/home.ts';
import { call } from '#kit/api/call.ts';
import { messageOf } from '#kit/api/request.ts';
import { Button } from '#kit/ui/button.tsx';
import { Problem } from '#kit/ui/field.tsx';
import { menuItemsApi } from '#shared/api/menu.ts';
import { signUpApi } from '#shared/api/sign-up.ts';
import styles from './sample-offer.module.css';

const texts = homeTexts.sample;

/** Shown while there is nothing to sell. */
export function SampleOffer(): ReactNode {
  const menu = useRead(menuItemsApi.list, {});
  const { pending, run } = useAction();

  async function addSample(): Promise<string> {
    const { message } = await call(signUpApi.addSample, {});
    await menu.mutate();
    return message;
  }

  if (menu.error) return <Problem>{messageOf(menu.error, homeTexts.loadFailed)}</Problem>;
  if (menu.data?.length !== 0) return null;
  return (
    <section className={styles.offer}>
      <div className={styles.words}>
        <h2>{texts.title}</h2>
        <p>{texts.detail}</p>
        <Button tone="primary" aria-disabled={pending} onClick={() => run(addSample)}>
          {texts.add}
        </Button>
      </div>
      <SampleTaste />
    </section>
  );
}
