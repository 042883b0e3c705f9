import { KeyRound, LockKeyhole, LockKeyholeOpen, Pencil, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { commonTexts } from '#back-office/texts/common.ts';
import { pinTexts } from '#back-office/texts/pins.ts';
import { userTexts as texts } from '#back-office/texts/users.ts';
import { CardItem } from '#back-office/ui/card.tsx';
import { Person } from '#back-office/ui/person.tsx';
import { servedBy } from '#kit/api/served-by.ts';
import { ActionMenu, type MenuAction } from '#kit/aria/menu.tsx';
import { Badge } from '#kit/ui/badge.tsx';
import { buttonLook } from '#kit/ui/button-look.ts';
import { mayUseTill } from '#shared/access/pin.ts';
import { isManager, SCOPES } from '#shared/access/scopes.ts';
import { whyNotDelete, whyNotEdit } from '#shared/access/staff.ts';
import { rightsOf, type SignedInUser } from '#shared/api/session.ts';
import type { User } from '#shared/api/users.ts';
import styles from './users.module.css';

export type UserTask = 'edit' | 'resetPassword' | 'setPin' | 'removePin' | 'remove';

interface UserCardProps {
  user: User;
  me: SignedInUser;
  /** Whether the tills lock, so that a seller with no PIN is shut out of them. */
  locking: boolean;
  onTask: (task: UserTask) => void;
}

function pinActions({ user, onTask }: UserCardProps): MenuAction[] {
  const label = user.hasPin ? pinTexts.change : pinTexts.set;
  const set = { label, icon: LockKeyhole, onAction: () => onTask('setPin') };
  const remove = { label: pinTexts.remove, icon: LockKeyholeOpen, onAction: () => onTask('removePin') };
  return [...(mayUseTill(rightsOf(user)) ? [set] : []), ...(user.hasPin ? [remove] : [])];
}

function actionsOn(props: UserCardProps): MenuAction[] {
  const { user, me, onTask } = props;
  const editor = { ...rightsOf(me), username: me.username };
  const member = { ...rightsOf(user), username: user.username };
  if (whyNotEdit(editor, member)) return [];
  const remove = { label: texts.remove, icon: Trash2, danger: true, onAction: () => onTask('remove') };
  return [
    { label: texts.edit, icon: Pencil, onAction: () => onTask('edit') },
    { label: texts.resetPassword, icon: KeyRound, onAction: () => onTask('resetPassword') },
    ...(servedBy === 'hub' ? pinActions(props) : []),
    ...(whyNotDelete(editor, member) ? [] : [remove]),
  ];
}

function scopesInWords({ role, scope }: User): string {
  if (role === 'admin') return texts.everything;
  if (scope.length === SCOPES.length) return texts.allScopes;
  return scope.map((each) => texts.scopes[each].label).join(' · ') || texts.noScopes;
}

export function UserCard(props: UserCardProps): ReactNode {
  const { user, me, locking } = props;
  const actions = actionsOn(props);
  const contacts = new Set([user.username, user.email, user.phone].filter(Boolean));
  const menu = actions.length > 0 && (
    <ActionMenu
      label={commonTexts.actionsFor(user.name)}
      actions={actions}
      className={buttonLook({ tone: 'quiet', size: 'small' })}
    />
  );
  return (
    <CardItem className={styles.card}>
      <Person name={user.name} photo={user.photo} actions={menu}>
        <p className={styles.tags}>
          {user.designation && <bdi>{user.designation}</bdi>}
          {user.role === 'admin' && <Badge tone="accent">{texts.admin}</Badge>}
          {user.role !== 'admin' && isManager(user) && <Badge tone="accent">{texts.mayCancel}</Badge>}
          {user.hasPin && <Badge icon={LockKeyhole}>{pinTexts.has}</Badge>}
          {!user.hasPin && locking && mayUseTill(rightsOf(user)) && (
            <Badge tone="warn">{pinTexts.lacks}</Badge>
          )}
          {user.username === me.username && <Badge>{texts.you}</Badge>}
        </p>
      </Person>
      <div>
        {[...contacts].map((contact) => (
          <p key={contact}>{contact}</p>
        ))}
      </div>
      <p className={styles.rights}>{scopesInWords(user)}</p>
    </CardItem>
  );
}
