import { EllipsisVertical, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button, Menu, MenuItem, MenuTrigger, Popover } from 'react-aria-components';
import { buttonLook } from '../ui/button-look.ts';
import { classes } from '../ui/classes.ts';
import styles from './menu.module.css';

export interface MenuAction {
  label: string;
  icon?: LucideIcon;
  danger?: boolean;
  disabled?: boolean;
  onAction: () => void;
}

interface ActionMenuProps {
  /** The button's name for screen readers. */
  label: string;
  actions: readonly MenuAction[];
  className?: string;
  /** The button's face. Three dots if left out. */
  children?: ReactNode;
}

export function ActionMenu({ label, actions, className, children }: ActionMenuProps): ReactNode {
  return (
    <MenuTrigger>
      <Button className={className ?? buttonLook({ tone: 'quiet' })} aria-label={label}>
        {children ?? <EllipsisVertical size="1.25em" aria-hidden />}
      </Button>
      <Popover className={styles.popover} placement="bottom end" offset={4}>
        <Menu className={styles.menu}>
          {actions.map(({ label: text, icon: Icon, danger, disabled, onAction }) => (
            <MenuItem
              key={text}
              className={classes(styles.item, danger && styles.danger)}
              textValue={text}
              isDisabled={disabled}
              onAction={onAction}
            >
              {Icon && <Icon size="1.25em" aria-hidden />}
              {text}
            </MenuItem>
          ))}
        </Menu>
      </Popover>
    </MenuTrigger>
  );
}
