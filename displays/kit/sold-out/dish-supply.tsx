import { Ban } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Sent } from '#shared/api/endpoint.ts';
import { portionsLeft, soldOutApi } from '#shared/api/sold-out.ts';
import { call } from '../api/call.ts';
import { messageOf } from '../api/request.ts';
import { Badge } from '../ui/badge.tsx';
import { Button } from '../ui/button.tsx';
import { Problem } from '../ui/field.tsx';
import { soldOutTexts as texts } from './texts.ts';
import styles from './sold-out.module.css';

function Standing({ left }: { left: number | undefined }): ReactNode {
  if (left === undefined) return <Badge>{texts.onSale}</Badge>;
  if (left > 0) return <Badge tone="warn">{texts.left(left)}</Badge>;
  return (
    <Badge tone="bad" icon={Ban}>
      {texts.soldOut}
    </Badge>
  );
}

interface DishSupplyProps {
  dish: { id: string; title: string };
  /** Undefined for no limit. */
  left: number | undefined;
  onChanged: () => void;
}

/** Marks one dish sold out, counts it down, or puts it back on sale. */
export function DishSupply({ dish: { id, title }, left, onChanged }: DishSupplyProps): ReactNode {
  const [typed, setTyped] = useState('');
  const [problem, setProblem] = useState<string>();

  const save = (change: Omit<Sent<typeof soldOutApi.set>, 'id'>): void => {
    setProblem(undefined);
    call(soldOutApi.set, { id, ...change }).then(
      () => {
        setTyped('');
        onChanged();
      },
      (error: unknown) => setProblem(messageOf(error)),
    );
  };
  const countDown = (): void => {
    const count = portionsLeft.safeParse(typed.trim() === '' ? null : Number(typed));
    if (count.success) save({ left: count.data });
    else setProblem(count.error.issues[0]?.message);
  };
  const toggle = left === 0 ? texts.putBack : texts.markSoldOut;
  const lifts = typed === '' && Boolean(left);
  const counting = lifts ? texts.stopCounting : texts.set;

  return (
    <form
      className={styles.dish}
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        countDown();
      }}
    >
      <p className={styles.name}>
        <bdi>{title}</bdi>{' '}
        <span role="status">
          <Standing left={left} />
        </span>
      </p>
      <div className={styles.controls}>
        <Button
          aria-label={texts.named(toggle, title)}
          // The second tap of a double one would put it straight back.
          onClick={({ detail }) => detail < 2 && save({ soldOut: left !== 0 })}
        >
          {toggle}
        </Button>
        <input
          inputMode="numeric"
          autoComplete="off"
          aria-label={texts.countOf(title)}
          placeholder={texts.count}
          value={typed}
          onChange={(event) => setTyped(event.target.value)}
        />
        <Button
          aria-label={texts.named(counting, title)}
          onClick={({ detail }) => detail < 2 && (lifts ? save({ soldOut: false }) : countDown())}
        >
          {counting}
        </Button>
      </div>
      {problem && <Problem>{problem}</Problem>}
    </form>
  );
}
