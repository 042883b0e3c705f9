import { ArrowRight, MonitorOff } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { userMay, useUser } from '#kit/api/session.ts';
import { Placard } from '#kit/ui/placard.tsx';
import { screenTexts } from '../texts/screens.ts';
import { SCREEN_NAMES, SCREENS } from './screen-list.ts';
import { ScreenSketch } from './screen-sketch.tsx';
import styles from './screen-links.module.css';

interface CardProps {
  sketch: ComponentProps<typeof ScreenSketch>['of'];
  title: string;
  detail: string;
}

function Card({ sketch, title, detail }: CardProps): ReactNode {
  return (
    <>
      <span className={styles.sketch}>
        <ScreenSketch of={sketch} />
      </span>
      <span className={styles.words}>
        <strong>
          {title} <ArrowRight size={16} aria-hidden />
        </strong>
        <span>{detail}</span>
      </span>
    </>
  );
}

/** The screens that the signed-in user may open. */
export function ScreenLinks(): ReactNode {
  const user = useUser();
  const names = SCREEN_NAMES.filter((name) => userMay(user, SCREENS[name].access));
  if (names.length === 0)
    return <Placard icon={MonitorOff} title={screenTexts.none} text={screenTexts.noneDetail} />;
  return (
    <nav aria-label={screenTexts.yours} className={styles.cards}>
      <h2>{screenTexts.yours}</h2>
      {names.map((name) => (
        <a key={name} href={SCREENS[name].path} className={styles.card}>
          <Card sketch={name} {...screenTexts[name]} />
        </a>
      ))}
      <Link to="/screens" className={styles.card}>
        <Card sketch="connect" title={screenTexts.connect.title} detail={screenTexts.connect.linkDetail} />
      </Link>
    </nav>
  );
}
