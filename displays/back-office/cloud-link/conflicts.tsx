import { Check, GitMerge } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useChange } from '#back-office/api/use-change.ts';
import { useStore } from '#back-office/shell/store-context.ts';
import { conflictTexts as texts } from '#back-office/texts/cloud-link.ts';
import { Card } from '#back-office/ui/card.tsx';
import { call } from '#kit/api/call.ts';
import { buttonLook } from '#kit/ui/button-look.ts';
import { Button } from '#kit/ui/button.tsx';
import { conflictsApi, type Conflict } from '#shared/api/cloud-link.ts';
import { Aside, Entry } from './parts.tsx';
import { LINK_SETTINGS } from './paths.ts';
import { useConflicts } from './reads.ts';
import styles from './cloud-link.module.css';

function ConflictEntry({ id, kind, message, raisedAt }: Conflict): ReactNode {
  const { dateTime } = useStore();
  const { pending, change } = useChange();
  const dismiss = (
    <Button
      size="small"
      icon={Check}
      aria-label={texts.dismissNamed(message)}
      aria-disabled={pending}
      onClick={() => change(() => call(conflictsApi.dismiss, { id }))}
    >
      {texts.dismiss}
    </Button>
  );
  return (
    <Entry action={dismiss}>
      <h3>{texts.kinds[kind]}</h3>
      <p dir="auto">{message}</p>
      <Aside>{dateTime(raisedAt)}</Aside>
    </Entry>
  );
}

/** Nothing at all while there are none, as with the note and the count. */
export function Conflicts(): ReactNode {
  const conflicts = useConflicts();
  if (conflicts.length === 0) return null;
  return (
    <Card title={texts.title} hint={texts.hint} className={styles.attention} flush>
      <ul>
        {conflicts.map((conflict) => (
          <ConflictEntry key={conflict.id} {...conflict} />
        ))}
      </ul>
    </Card>
  );
}

export function ConflictsNote(): ReactNode {
  const { length } = useConflicts();
  if (length === 0) return null;
  return (
    <div className={styles.note}>
      <GitMerge size={18} aria-hidden />
      <p>
        <strong>{texts.count(length)}</strong> {texts.between}
      </p>
      <Link to={LINK_SETTINGS} className={buttonLook({ size: 'small' })}>
        {texts.review}
      </Link>
    </div>
  );
}

export function ConflictsCount(): ReactNode {
  const { length } = useConflicts();
  if (length === 0) return null;
  return (
    <span className={styles.count}>
      <span aria-hidden>{length}</span>
      <span className="visually-hidden">{texts.count(length)}</span>
    </span>
  );
}
