import { useState, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useRead } from '#back-office/api/use-read.ts';
import { HUB_SETTINGS } from '#back-office/cloud-link/paths.ts';
import { SampleTaste } from '#back-office/layout/sample-taste.tsx';
import { SetUpDialog } from '#back-office/pages/register/set-up-dialog.tsx';
import { useStore } from '#back-office/shell/store-context.ts';
import { hubTexts } from '#back-office/texts/cloud-link.ts';
import { setUpTexts } from '#back-office/texts/set-up.ts';
import { Toolbar } from '#back-office/ui/page.tsx';
import { buttonLook } from '#kit/ui/button-look.ts';
import { Button } from '#kit/ui/button.tsx';
import { menuItemsApi } from '#shared/api/menu.ts';
import { storeApi } from '#shared/api/settings.ts';
import styles from './sample-offer.module.css';

const texts = setUpTexts.cloud;

/** In the cloud, where registering asks for the account alone. Shown while there is nothing to sell. */
export function SetUpOffer(): ReactNode {
  const isEmpty = useRead(menuItemsApi.list, {}, { topics: ['menu'] }).data?.length === 0;
  const store = useRead(storeApi.read, isEmpty ? {} : null, { topics: ['settings'] }).data;
  const [isOpen, setOpen] = useState(false);
  const { notSelling } = useStore();
  if (!store) return null;
  return (
    <section className={styles.offer}>
      <div className={styles.words}>
        <h2>{texts.offer}</h2>
        <p>
          {texts.offerDetail} {texts.hasHub}
        </p>
        <Toolbar>
          <Button tone="primary" onClick={() => setOpen(true)}>
            {texts.open}
          </Button>
          {!notSelling && (
            <Link to={HUB_SETTINGS} className={buttonLook({})}>
              {hubTexts.code.title}
            </Link>
          )}
        </Toolbar>
      </div>
      <SampleTaste />
      {isOpen && <SetUpDialog store={store} onClose={() => setOpen(false)} />}
    </section>
  );
}
