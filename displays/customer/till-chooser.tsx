import { MonitorSmartphone, TriangleAlert, WifiOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { messageOf, Unreachable } from '#kit/api/request.ts';
import { texts as kitTexts } from '#kit/texts.ts';
import { Button } from '#kit/ui/button.tsx';
import { Loading, Placard } from '#kit/ui/placard.tsx';
import { texts } from './texts.ts';
import { chooseTill, appointedTill, useBinding } from './till-binding.ts';
import styles from './till-chooser.module.css';

export function TillChooser(): ReactNode {
  const { tillId, tills, error } = useBinding();
  if (error instanceof Unreachable)
    return <Placard icon={WifiOff} level={1} title={kitTexts.unreachableTitle} text={kitTexts.keepsTrying} />;
  if (error) {
    const text = `${messageOf(error)} ${kitTexts.keepsTrying}`;
    return <Placard icon={TriangleAlert} level={1} title={texts.tillsFailed} text={text} />;
  }
  if (!tills) return <Loading />;
  if (tills.length === 0)
    return <Placard icon={MonitorSmartphone} level={1} title={texts.noTill} text={texts.noTillHint} />;
  return (
    <div className={styles.chooser}>
      <h1>{texts.whichTill}</h1>
      <p className={styles.hint}>{!tillId && appointedTill() ? texts.unknownTill : texts.whichTillHint}</p>
      <div className={styles.tills}>
        {tills.map(({ id, letter, online }) => (
          <Button
            key={id}
            className={styles.till}
            tone={id === tillId ? 'primary' : 'plain'}
            onClick={() => chooseTill(id)}
          >
            {texts.till(letter)}{' '}
            <small>{id === tillId ? texts.following : online ? texts.online : texts.offline}</small>
          </Button>
        ))}
      </div>
    </div>
  );
}
