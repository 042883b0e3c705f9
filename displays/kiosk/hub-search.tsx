import { Radar, Unlink } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Button } from '#kit/ui/button.tsx';
import { classes } from '#kit/ui/classes.ts';
import type { Looking } from '#shared/kiosk.ts';
import { forgetHub } from './agent.ts';
import { texts } from './texts.ts';
import styles from './kiosk.module.css';

function Hints({ title, steps }: { title: string; steps: string[] }): ReactNode {
  return (
    <div className={styles.hints}>
      <h2>{title}</h2>
      <ul>
        {steps.map((step) => (
          <li key={step}>{step}</li>
        ))}
      </ul>
    </div>
  );
}

function ConfirmForgetting({ name, onKeep }: { name: string | null; onKeep: () => void }): ReactNode {
  return (
    <>
      <span className={styles.icon}>
        <Unlink size="1.8em" strokeWidth={1.6} aria-hidden />
      </span>
      <h1>{texts.forgetTitle}</h1>
      <p className={styles.name} dir="auto">
        {name}
      </p>
      <p className={styles.lead}>{texts.forgetMeans}</p>
      <div className={styles.actions}>
        <Button autoFocus onClick={onKeep}>
          {texts.keepLooking}
        </Button>
        {/* The second click of a double tap confirms nothing. */}
        <Button tone="danger" onClick={({ detail }) => detail < 2 && void forgetHub()}>
          {texts.forgetNow}
        </Button>
      </div>
    </>
  );
}

export function HubSearch({ pairedWith, givenHub, hint, mayForget }: Looking): ReactNode {
  const [isConfirming, setConfirming] = useState(false);
  if (isConfirming && mayForget)
    return <ConfirmForgetting name={pairedWith} onKeep={() => setConfirming(false)} />;
  return (
    <>
      <span className={classes(styles.icon, styles.searching)}>
        <Radar size="1.8em" strokeWidth={1.6} aria-hidden />
      </span>
      <h1>{texts.looking}</h1>
      <p className={styles.lead}>{texts.startsByItself}</p>
      <div role="status">{hint && <Hints {...texts.hints[hint]} />}</div>
      <footer className={styles.footer}>
        {pairedWith && (
          <p>
            {texts.pairedWith} <bdi>{pairedWith}</bdi>
          </p>
        )}
        {givenHub && (
          <p>
            {texts.lookingAt} <bdi>{givenHub}</bdi>
          </p>
        )}
        {mayForget && <Button onClick={() => setConfirming(true)}>{texts.forget}</Button>}
      </footer>
    </>
  );
}
