import { PanelLeftClose, PanelLeftOpen, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { NavLink } from 'react-router-dom';
import { Avatar } from '#kit/ui/avatar.tsx';
import { Button } from '#kit/ui/button.tsx';
import { classes } from '#kit/ui/classes.ts';
import type { SignedInUser } from '#shared/api/session.ts';
import { Brand } from '../layout/brand.tsx';
import { shellTexts } from '../texts/shell.ts';
import { isOpenTo, OPEN_WHILE_LAPSED, PLACES, SIDEBAR } from './places.ts';
import { useKeepsShifts } from './use-keeps-shifts.ts';
import styles from './sidebar.module.css';

interface SidebarProps {
  user: SignedInUser;
  storeName: string;
  collapsed: boolean;
  /** Beside the page. */
  onToggle?: () => void;
  /** As a drawer, which closes when a link is chosen. */
  onClose?: () => void;
}

export function Sidebar({ user, storeName, collapsed, onToggle, onClose }: SidebarProps): ReactNode {
  const listed: typeof SIDEBAR = user.lapsed ? [{ places: OPEN_WHILE_LAPSED }] : SIDEBAR;
  const keepsShifts = useKeepsShifts(user);
  const sections = listed
    .map(({ heading, places }) => ({
      heading,
      places: places.filter((place) => isOpenTo(user, place) && (place !== PLACES.shifts || keepsShifts)),
    }))
    .filter(({ places }) => places.length > 0);

  return (
    <nav
      className={classes(styles.sidebar, collapsed && styles.collapsed)}
      aria-label={shellTexts.navigation}
    >
      <div className={styles.brand}>
        <Brand name={collapsed ? '' : storeName} />
        {onClose && <Button tone="quiet" icon={X} aria-label={shellTexts.closeMenu} onClick={onClose} />}
      </div>
      <div className={styles.links}>
        {sections.map(({ heading, places }) => (
          <div key={heading ?? ''}>
            {heading && !collapsed && <p className={styles.heading}>{heading}</p>}
            <ul>
              {places.map(({ path, title, icon: Icon }) => (
                <li key={path}>
                  <NavLink
                    to={path}
                    className={styles.link}
                    title={collapsed ? title : undefined}
                    onClick={onClose}
                  >
                    <Icon size={19} aria-hidden />
                    <span className={collapsed ? 'visually-hidden' : undefined}>{title}</span>
                  </NavLink>
                </li>
              ))}
            </ul>
          </div>
        ))}
      </div>
      <div className={styles.foot}>
        {!collapsed && (
          <>
            <Avatar name={user.name} photo={user.photo} />
            <div className={styles.who}>
              <strong dir="auto">{user.name}</strong>
              <span>
                {user.role.toUpperCase()}
                {user.designation && <bdi> · {user.designation}</bdi>}
              </span>
            </div>
          </>
        )}
        {onToggle && (
          <Button
            tone="quiet"
            size="small"
            icon={collapsed ? PanelLeftOpen : PanelLeftClose}
            aria-label={collapsed ? shellTexts.expand : shellTexts.collapse}
            onClick={onToggle}
          />
        )}
      </div>
    </nav>
  );
}
