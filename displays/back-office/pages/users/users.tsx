import { Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useRead } from '#back-office/api/use-read.ts';
import { commonTexts } from '#back-office/texts/common.ts';
import { pinTexts } from '#back-office/texts/pins.ts';
import { userTexts as texts } from '#back-office/texts/users.ts';
import { CardGrid } from '#back-office/ui/card.tsx';
import { ConfirmDialog } from '#back-office/ui/form-dialog.tsx';
import { Loaded } from '#back-office/ui/loaded.tsx';
import { Page } from '#back-office/ui/page.tsx';
import { call } from '#kit/api/call.ts';
import { servedBy } from '#kit/api/served-by.ts';
import { useUser } from '#kit/api/session.ts';
import { Button } from '#kit/ui/button.tsx';
import { tillsLock } from '#shared/access/pin.ts';
import { pinsApi } from '#shared/api/pins.ts';
import { rightsOf } from '#shared/api/session.ts';
import { usersApi, type User } from '#shared/api/users.ts';
import { PasswordDialog } from './password-dialog.tsx';
import { PinDialog } from './pin-dialog.tsx';
import { TillLockCard } from './till-lock-card.tsx';
import { UserCard, type UserTask } from './user-card.tsx';
import { UserDialog } from './user-dialog.tsx';

type Open = { task: 'add'; user?: undefined } | { task: UserTask; user: User };

export default function Users(): ReactNode {
  const me = useUser();
  const read = useRead(usersApi.list, {}, { topics: ['staff'] });
  const [open, setOpen] = useState<Open | null>(null);
  const close = (): void => setOpen(null);
  if (!me) return null;
  const locking = tillsLock((read.data ?? []).filter(({ hasPin }) => hasPin).map(rightsOf));
  const add = (
    <Button tone="primary" size="small" icon={Plus} onClick={() => setOpen({ task: 'add' })}>
      {commonTexts.new}
    </Button>
  );
  return (
    <Page title={texts.title} lead={texts.lead} actions={add}>
      <Loaded read={read} failed={commonTexts.listFailed}>
        {(users) => (
          <CardGrid label={texts.title}>
            {users.map((user) => (
              <UserCard
                key={user.username}
                {...{ user, me, locking }}
                onTask={(task) => setOpen({ task, user })}
              />
            ))}
          </CardGrid>
        )}
      </Loaded>
      {servedBy === 'hub' && read.data && <TillLockCard locking={locking} />}
      {(open?.task === 'add' || open?.task === 'edit') && (
        <UserDialog editor={rightsOf(me)} user={open.user} onClose={close} />
      )}
      {open?.task === 'resetPassword' && <PasswordDialog user={open.user} onClose={close} />}
      {open?.task === 'setPin' && <PinDialog user={open.user} locking={locking} onClose={close} />}
      {open?.task === 'removePin' && (
        <ConfirmDialog
          title={pinTexts.remove}
          submitLabel={pinTexts.remove}
          warning={pinTexts.removeWarning(open.user.name)}
          detail={pinTexts.removeDetail}
          save={() => call(pinsApi.remove, { username: open.user.username })}
          onClose={close}
        />
      )}
      {open?.task === 'remove' && (
        <ConfirmDialog
          title={texts.remove}
          detail={texts.removeDetail(open.user.name)}
          save={() => call(usersApi.remove, { username: open.user.username })}
          onClose={close}
        />
      )}
    </Page>
  );
}
