import { CircleUserRound, Inbox, LayoutDashboard, LogOut } from 'lucide-react';
import type { ReactNode } from 'react';
import { toast } from 'react-hot-toast';
import { messageOf } from '#kit/api/request.ts';
import { signOut, userMay, useUser } from '#kit/api/session.ts';
import { ActionMenu } from '#kit/aria/menu.tsx';
import { SCREEN_SCOPES } from '#shared/access/scopes.ts';
import { usePrinterChoice } from '../printers/use-printer-choice.tsx';
import { useShiftEntry } from '../shifts/entry.ts';
import { texts } from '../texts.ts';
import { showWaiting } from '../waiting/open-waiting.ts';

const home = {
  label: texts.account.home,
  icon: LayoutDashboard,
  onAction: (): void => location.assign('/dashboard/home'),
};

const waiting = {
  label: texts.waiting.title,
  icon: Inbox,
  onAction: (): void => showWaiting({ name: 'list' }),
};

const leave = {
  label: texts.account.signOut,
  icon: LogOut,
  onAction: (): void => {
    signOut().catch((error: unknown) => toast.error(messageOf(error, texts.account.failed)));
  },
};

export default function AccountMenu(): ReactNode {
  const user = useUser();
  // A paired till has no back office, and only a manager unpairs it.
  const ways = user?.screen ? [] : [...(userMay(user, SCREEN_SCOPES.home) ? [home] : []), leave];
  const shift = useShiftEntry();
  const printers = usePrinterChoice();
  return (
    <>
      <ActionMenu
        label={texts.account.label}
        actions={[...(shift ? [shift] : []), waiting, ...printers.actions, ...ways]}
      >
        <CircleUserRound size={22} aria-hidden />
      </ActionMenu>
      {printers.dialog}
    </>
  );
}
