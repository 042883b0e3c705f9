import { useEffect, useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import { soldOutApi } from '#shared/api/sold-out.ts';
import type { PortionsLeft } from '#shared/orders/portions.ts';
import { messageOf } from '../api/request.ts';
import type { LiveConnection } from '../live/live-connection.ts';
import { useLiveRead } from '../live/use-live-read.ts';
import { Problem, TextField } from '../ui/field.tsx';
import { Loading } from '../ui/placard.tsx';
import { DishSupply } from './dish-supply.tsx';
import { portionsIn, READ_PORTIONS } from './read-portions.ts';
import { soldOutTexts as texts } from './texts.ts';
import styles from './sold-out.module.css';

const READ_DISHES = { endpoint: soldOutApi.dishes, sent: {}, topics: ['menu'] } as const;
const MOST_SHOWN = 100;
const ROW_STEPS: Partial<Record<string, number>> = { ArrowDown: 1, ArrowUp: -1 };
const CONTROL_STEPS: Partial<Record<string, number>> = { ArrowRight: 1, ArrowLeft: -1 };

/** A remote control or a bump bar has arrows, but no Tab. */
function moveByArrow(event: KeyboardEvent<HTMLElement>): void {
  const { key, target, currentTarget } = event;
  const isTyping = target instanceof HTMLInputElement && target.value !== '';
  const [down, across] = [ROW_STEPS[key] ?? 0, isTyping ? 0 : (CONTROL_STEPS[key] ?? 0)];
  if (down === 0 && across === 0) return;
  const rows = Array.from(currentTarget.querySelectorAll('[role=search], li'), (row) =>
    Array.from(row.querySelectorAll<HTMLElement>('input, button')),
  );
  const row = rows.findIndex((controls) => controls.some((control) => control === target));
  const column = rows[row]?.findIndex((control) => control === target) ?? 0;
  const controls = rows[row + down];
  (controls?.[column + across] ?? controls?.[0])?.focus();
  event.preventDefault();
}

/** Every dish, with those that were running out when it opened on top. No row moves under a finger. */
export function SoldOutList({ live }: { live: LiveConnection }): ReactNode {
  const dishes = useLiveRead(live, READ_DISHES);
  const counted = useLiveRead(live, READ_PORTIONS);
  const [search, setSearch] = useState('');
  const [onTop, setOnTop] = useState<PortionsLeft>();
  const searchField = useRef<HTMLInputElement>(null);
  // The browser's own dialog takes the focus after `autoFocus` would have.
  useEffect(() => searchField.current?.focus(), []);
  const portions = portionsIn(counted.data);
  if (counted.data && !onTop) setOnTop(portions);

  const error = dishes.error ?? counted.error;
  const wanted = search.trim().toLowerCase();
  const found = (dishes.data ?? []).filter(({ title }) => title.toLowerCase().includes(wanted));
  const sorted = [true, false].flatMap((top) => found.filter(({ id }) => onTop?.has(id) === top));
  const isRead = dishes.data !== null && onTop !== undefined;
  return (
    <div className={styles.list} role="presentation" onKeyDown={moveByArrow}>
      <div role="search">
        <TextField
          label={texts.find}
          autoComplete="off"
          ref={searchField}
          value={search}
          onChange={(event) => setSearch(event.target.value)}
        />
      </div>
      {error ? <Problem>{messageOf(error)}</Problem> : !isRead && <Loading />}
      <ul>
        {sorted.slice(0, MOST_SHOWN).map((dish) => (
          <li key={dish.id}>
            <DishSupply dish={dish} left={portions.get(dish.id)} onChanged={counted.reread} />
          </li>
        ))}
      </ul>
      {isRead && found.length === 0 && <p className={styles.note}>{texts.noMatch}</p>}
      {sorted.length > MOST_SHOWN && <p className={styles.note}>{texts.more(sorted.length - MOST_SHOWN)}</p>}
    </div>
  );
}
