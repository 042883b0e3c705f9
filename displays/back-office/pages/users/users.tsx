import { Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useRead } from '#back-office/api/use-read.ts';
import { commonTexts } from '#back-office/texts/common.ts';
import { userTexts as texts } from '#back-office/texts/users.ts';
import { CardGrid } from '#back-office/ui/card.tsx';
import { ConfirmDialog } from '#back-office/ui/form-dialog.tsx';
import { Loaded } from '#back-office/ui/loaded.tsx';
import { Page } from '#back-office/ui/page.tsx';
import { call } from '#kit/api/call.ts';
import { useUser } from '#kit/api/session.ts';
import { Button } from '#kit/ui/button.tsx';
import { rightsOf } from '#shared/api/session.ts';
import { usersApi, type User } from '#shared/api/users.ts';
import { PasswordDialog } from './password-dialog.tsx';
import { UserCard, type UserTask } from './user-card.tsx';
import { UserDialog } from './user-dialog.tsx';

type Open = { task: 'add'; user?: undefined } | { task: UserTask; user: User };

export default function Users(): ReactNode {
  const me = useUser();
  const read = useRead(usersApi.list, {}, { topics: ['staff'] });
  const [open, setOpen] = useState<Open | null>(null);
  const close = (): void => setOpen(null);
  if (!me) return null;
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
              <UserCard key={user.username} {...{ user, me }} onTask={(task) => setOpen({ task, user })} />
            ))}
          </CardGrid>
        )}
      </Loaded>
      {(open?.task === 'add' || open?.task === 'edit') && (
        <UserDialog editor={rightsOf(me)} user={open.user} onClose={close} />
      )}
      {open?.task === 'resetPassword' && <PasswordDialog user={open.user} onClose={close} />}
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
