import { ChevronRight } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { useAction } from '#back-office/api/use-action.ts';
import { Entrance } from '#back-office/layout/entrance.tsx';
import { PageHeading } from '#back-office/layout/page-heading.tsx';
import { sessionTexts } from '#back-office/texts/session.ts';
import { signIn } from '#kit/api/session.ts';
import { Avatar } from '#kit/ui/avatar.tsx';
import { Button } from '#kit/ui/button.tsx';
import { Problem } from '#kit/ui/field.tsx';
import type { RestaurantChoice } from '#shared/api/session.ts';
import styles from './choose-restaurant.module.css';

const texts = sessionTexts.choose;

interface ChooseRestaurantProps extends RestaurantChoice {
  credentials: { username: string; password: string };
  onBack: () => void;
}

export function ChooseRestaurant({ restaurants, credentials, onBack }: ChooseRestaurantProps): ReactNode {
  const [failure, setFailure] = useState<string | null>(null);
  const { pending, run } = useAction();
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), []);

  return (
    <Entrance>
      <PageHeading ref={heading} title={texts.title} lead={texts.lead(credentials.username)} />
      <ul className={styles.restaurants}>
        {restaurants.map(({ id, name, address, role }) => (
          <li key={id}>
            <button
              type="button"
              aria-disabled={pending}
              onClick={() => run(() => signIn({ ...credentials, restaurant: id }), { show: setFailure })}
            >
              <Avatar name={name} photo={null} size={40} />
              <span className={styles.words}>
                <strong>
                  <bdi>{name}</bdi>
                </strong>
                <span>
                  {texts.roles[role]}
                  {address && (
                    <>
                      {' '}
                      · <bdi>{address}</bdi>
                    </>
                  )}
                </span>
              </span>
              <ChevronRight size={18} aria-hidden />
            </button>
          </li>
        ))}
      </ul>
      {failure && <Problem>{failure}</Problem>}
      <Button onClick={onBack}>{texts.back}</Button>
    </Entrance>
  );
}
