import type { ReactNode } from 'react';
import * as z from 'zod';
import { useChange } from '#back-office/api/use-change.ts';
import { useRead } from '#back-office/api/use-read.ts';
import { pinTexts } from '#back-office/texts/pins.ts';
import { Card } from '#back-office/ui/card.tsx';
import { call } from '#kit/api/call.ts';
import { SelectField } from '#kit/ui/field.tsx';
import { TILL_LOCKS } from '#shared/access/pin.ts';
import { storeApi } from '#shared/api/settings.ts';
import styles from './users.module.css';

const texts = pinTexts.lock;

export function TillLockCard({ locking }: { locking: boolean }): ReactNode {
  const { data: store } = useRead(storeApi.read, {}, { topics: ['settings'] });
  const { change } = useChange();
  return (
    <Card title={texts.title} hint={locking ? texts.on : texts.off}>
      <SelectField
        className={styles.lock}
        label={texts.when}
        hint={texts.whenHint}
        disabled={!store}
        value={store?.tillLock ?? ''}
        onChange={({ target }) => {
          const tillLock = z.enum(TILL_LOCKS).parse(target.value);
          change(() => call(storeApi.update, { tillLock }));
        }}
      >
        {store &&
          TILL_LOCKS.map((lock) => (
            <option key={lock} value={lock}>
              {texts.locks[lock]}
            </option>
          ))}
      </SelectField>
    </Card>
  );
}
