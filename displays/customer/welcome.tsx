import { useEffect, useState, type ReactNode } from 'react';
import { useUser } from '#kit/api/session.ts';
import type { ScreenSettings } from '#kit/live/screen-settings.ts';
import { Button } from '#kit/ui/button.tsx';
import { classes } from '#kit/ui/classes.ts';
import type { ReplyOf } from '#shared/api/endpoint.ts';
import type { screensApi } from '#shared/api/screens.ts';
import { Picture } from './picture.tsx';
import { texts } from './texts.ts';
import { askWhichTill, useBinding } from './till-binding.ts';
import styles from './welcome.module.css';

const TURN_MS = 7000;
const LONG_NAME = 24;

type Dishes = ReplyOf<typeof screensApi.showcase>;

function Showcase({ dishes }: { dishes: Dishes }): ReactNode {
  const [turn, setTurn] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTurn((before) => before + 1), TURN_MS);
    return () => clearInterval(timer);
  }, []);
  // Taken from far apart in the menu, so that three drinks seldom stand together.
  const tiles = dishes.length < 3 ? 1 : 3;
  const stride = Math.floor(dishes.length / tiles);
  const shown = Array.from({ length: tiles }, (_, tile) => dishes[(turn + tile * stride) % dishes.length]);
  return (
    <div className={styles.showcase}>
      {shown.map(
        (dish, tile) =>
          dish && (
            <figure key={tile} className={styles.dish}>
              <Picture key={dish.id} className={styles.picture} src={dish.image} />
              <figcaption dir="auto">{dish.title}</figcaption>
            </figure>
          ),
      )}
    </div>
  );
}

export function Welcome({
  settings,
  dishes,
}: {
  settings: ScreenSettings | null;
  dishes: Dishes;
}): ReactNode {
  // A manager chose a paired display's till, and a guest must not undo that.
  const mayChoose = !useUser()?.screen;
  const letter = useBinding(({ tills, tillId }) => tills?.find(({ id }) => id === tillId)?.letter);
  const name = settings?.storeName;
  return (
    <div className={classes(styles.welcome, dishes.length === 0 && styles.plain)}>
      <div className={styles.greeting}>
        {settings?.image && <img className={styles.logo} src={settings.image} alt="" />}
        {name && <p className={styles.hello}>{texts.welcome}</p>}
        <h1 className={classes(styles.name, name && name.length > LONG_NAME && styles.long)} dir="auto">
          {name ?? texts.welcome}
        </h1>
        {letter && mayChoose && (
          <Button
            className={styles.till}
            tone="quiet"
            aria-label={`${texts.till(letter)}: ${texts.changeTill}`}
            onClick={askWhichTill}
          >
            {texts.till(letter)}
          </Button>
        )}
      </div>
      {dishes.length > 0 && <Showcase dishes={dishes} />}
    </div>
  );
}
