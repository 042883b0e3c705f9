import { ChevronRight, Store } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Choosing } from '#shared/kiosk.ts';
import { chooseHub } from './agent.ts';
import { texts } from './texts.ts';
import styles from './kiosk.module.css';

export function HubChoice({ hubs }: Choosing): ReactNode {
  return (
    <>
      <h1>{texts.choose}</h1>
      <p className={styles.lead}>{texts.chooseHow}</p>
      <ul className={styles.hubs}>
        {hubs.map(({ id, name, address }) => (
          <li key={id}>
            <button type="button" className={styles.hub} onClick={() => void chooseHub(id)}>
              <Store size="1.6em" strokeWidth={1.6} aria-hidden />
              <span>
                <bdi>{name}</bdi>
                <small>{address}</small>
              </span>
              <ChevronRight size="1.2em" aria-hidden />
            </button>
          </li>
        ))}
      </ul>
    </>
  );
}
