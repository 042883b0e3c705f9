import { ChevronDown, LogOut, Menu, Search } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { ActionMenu } from '#kit/aria/menu.tsx';
import { Avatar } from '#kit/ui/avatar.tsx';
import { Button } from '#kit/ui/button.tsx';
import type { SignedInUser } from '#shared/api/session.ts';
import { HealthSign } from '../health/health-sign.tsx';
import { sessionTexts } from '../texts/session.ts';
import { shellTexts } from '../texts/shell.ts';
import { isOpenTo, PLACES } from './places.ts';
import { SearchDialog } from './search-dialog.tsx';
import styles from './top-bar.module.css';

interface TopBarProps {
  user: SignedInUser;
  signOut: () => void;
  openDrawer: () => void;
}

export function TopBar({ user, signOut, openDrawer }: TopBarProps): ReactNode {
  const navigate = useNavigate();
  const [searching, setSearching] = useState(false);
  useEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      if (!(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== 'k') return;
      event.preventDefault();
      setSearching(true);
    };
    addEventListener('keydown', onKey, true);
    return () => removeEventListener('keydown', onKey, true);
  }, []);

  const actions = [
    ...[PLACES.profile, PLACES.devices, PLACES.support].map(({ title, icon, path }) => ({
      label: title,
      icon,
      onAction: () => void navigate(path),
    })),
    { label: sessionTexts.logout, icon: LogOut, onAction: signOut },
  ];
  return (
    <header className={styles.bar}>
      <Button
        className={styles.opener}
        tone="quiet"
        icon={Menu}
        aria-label={shellTexts.openMenu}
        onClick={openDrawer}
      />
      <button
        type="button"
        className={styles.search}
        aria-keyshortcuts="Control+K Meta+K"
        onClick={() => setSearching(true)}
      >
        <Search size={17} aria-hidden />
        <span>{shellTexts.search.title}</span>
        <kbd aria-hidden>{shellTexts.search.shortcut(/Mac|iPad/.test(navigator.userAgent))}</kbd>
      </button>
      {isOpenTo(user, PLACES.health) && <HealthSign />}
      <ActionMenu label={shellTexts.userMenu} actions={actions} className={styles.user}>
        <Avatar name={user.name} photo={user.photo} />
        <ChevronDown size={16} aria-hidden />
      </ActionMenu>
      {searching && <SearchDialog user={user} onClose={() => setSearching(false)} />}
    </header>
  );
}
