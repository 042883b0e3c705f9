import { KeyRound } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import { Aside } from '#back-office/cloud-link/parts.tsx';
import { hubTexts } from '#back-office/texts/cloud-link.ts';
import { Card } from '#back-office/ui/card.tsx';
import { CopyButton } from '#back-office/ui/copy-button.tsx';
import { useHubNow } from '#kit/live/hub-clock.ts';
import { Button } from '#kit/ui/button.tsx';
import styles from './hub.module.css';

const texts = hubTexts.code;

export interface LinkCode {
  code: string;
  expiresAt: number;
}

function ToCopy({
  label,
  className,
  children,
}: {
  label: string;
  className?: string;
  children: string;
}): ReactNode {
  const shown = useRef<HTMLElement>(null);
  return (
    <div className={styles.toCopy} role="group" aria-label={label}>
      <span>{label}</span>
      <strong ref={shown} className={className} translate="no">
        {children}
      </strong>
      <CopyButton label={label} source={shown} />
    </div>
  );
}

interface LinkCodeCardProps {
  issued: LinkCode;
  title: string;
  onRenew: () => void;
  onHide: () => void;
}

export function LinkCodeCard({ issued, title, onRenew, onHide }: LinkCodeCardProps): ReactNode {
  const seconds = Math.floor((issued.expiresAt - useHubNow()) / 1000);
  const panel = useRef<HTMLDivElement>(null);
  // It is asked for from further down the page.
  useEffect(() => {
    panel.current?.scrollIntoView({ block: 'center' });
  }, []);

  const hide = (
    <Button size="small" tone="quiet" onClick={onHide}>
      {texts.hide}
    </Button>
  );
  return (
    <Card title={title} actions={hide}>
      <div className={styles.linking}>
        <div ref={panel} className={styles.panel}>
          <ToCopy label={texts.address}>{location.origin}</ToCopy>
          {seconds > 0 ? (
            <div>
              <ToCopy label={texts.code} className={styles.code}>
                {issued.code}
              </ToCopy>
              <Aside>
                {texts.timeLeft(`${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`)}
              </Aside>
            </div>
          ) : (
            <div className={styles.toCopy}>
              <strong role="alert">{texts.expired}</strong>
              <Button tone="primary" size="small" icon={KeyRound} onClick={onRenew}>
                {texts.another}
              </Button>
            </div>
          )}
        </div>
        <ol className={styles.steps}>
          {texts.steps.map((step) => (
            <li key={step}>{step}</li>
          ))}
        </ol>
      </div>
      {seconds > 0 && <Aside>{texts.waiting}</Aside>}
    </Card>
  );
}
