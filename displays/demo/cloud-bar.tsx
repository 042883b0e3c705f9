import { Cloud, CloudOff, ExternalLink } from 'lucide-react';
import type { ReactNode } from 'react';
import { Badge } from '#kit/ui/badge.tsx';
import { buttonLook } from '#kit/ui/button-look.ts';
import { setLineCut, type Running } from './demo-store.ts';
import { texts as demoTexts } from './texts.ts';
import styles from './cloud-bar.module.css';

const texts = demoTexts.cloud;

type CloudBarProps = Pick<Running, 'cloud' | 'link'>;

function newsOf({ cloud, link }: CloudBarProps): string | null {
  if (link && !link.linked) return texts.notLinked;
  if (cloud.cut) return texts.cut;
  if (!link) return null;
  if (!link.online) return texts.dialling;
  return link.copying ? texts.sending : texts.synced;
}

export function CloudBar({ cloud, link }: CloudBarProps): ReactNode {
  const { cut, port } = cloud;
  const Icon = cut ? CloudOff : Cloud;
  const news = newsOf({ cloud, link });
  const door = new URL('/demo', location.href);
  door.port = String(port);
  return (
    <section className={styles.bar} aria-label={texts.name} data-cut={cut}>
      <button
        type="button"
        role="switch"
        aria-checked={!cut}
        className={styles.switch}
        onClick={() => setLineCut(!cut)}
      >
        <span className={styles.track} />
        {texts.line}
      </button>
      <p className={styles.news} role="status">
        <Icon size={20} aria-hidden />
        <span>
          {news} {news === texts.synced && <strong>{texts.tryIt}</strong>}
        </span>
      </p>
      {link && (
        <Badge tone={link.online || link.pending === 0 ? 'neutral' : 'warn'}>
          {texts.waiting(link.pending)}
        </Badge>
      )}
      <a className={buttonLook({ size: 'small' })} href={door.href} target="_blank" rel="noreferrer">
        <ExternalLink size="1.25em" aria-hidden />
        <span>{texts.backOffice}</span>
      </a>
    </section>
  );
}
