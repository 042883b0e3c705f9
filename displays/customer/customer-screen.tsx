import { useEffect, type ReactNode } from 'react';
import { ConnectionBanner } from '#kit/live/connection-banner.tsx';
import { useScreenSettings } from '#kit/live/screen-settings.ts';
import { useLiveRead } from '#kit/live/use-live-read.ts';
import { screensApi } from '#shared/api/screens.ts';
import { Bill } from './bill.tsx';
import { live, useCart } from './cart-feed.ts';
import { Thanks } from './thanks.tsx';
import { useBinding, watchTills } from './till-binding.ts';
import { TillChooser } from './till-chooser.tsx';
import { Welcome } from './welcome.tsx';
import styles from './customer-screen.module.css';

const SHOWCASE = { endpoint: screensApi.showcase, sent: {}, topics: ['menu'] } as const;

function Following({ tillId }: { tillId: string }): ReactNode {
  useEffect(() => {
    live.setTill(tillId);
    return live.hold();
  }, [tillId]);
  const cart = useCart();
  const choosing = useBinding((binding) => binding.choosing);
  const settings = useScreenSettings(live);
  const dishes = useLiveRead(live, SHOWCASE).data ?? [];

  if (cart.stage === 'sold') return <Thanks sale={cart} />;
  if (cart.stage !== 'idle') return <Bill cart={cart} storeName={settings?.storeName} />;
  return choosing ? <TillChooser /> : <Welcome settings={settings} dishes={dishes} />;
}

export function CustomerScreen(): ReactNode {
  useEffect(watchTills, []);
  const tillId = useBinding((binding) => binding.tillId);
  return (
    <div className={styles.screen}>
      <ConnectionBanner live={live} />
      {tillId ? <Following tillId={tillId} /> : <TillChooser />}
    </div>
  );
}
