import type { ReactNode } from 'react';
import { Autocomplete, Input, Menu, MenuItem, TextField } from 'react-aria-components';
import { useNavigate } from 'react-router-dom';
import { Dialog } from '#kit/aria/dialog.tsx';
import type { SignedInUser } from '#shared/api/session.ts';
import { commonTexts } from '../texts/common.ts';
import { shellTexts } from '../texts/shell.ts';
import { isOpenTo, SEARCHABLE } from './places.ts';
import styles from './search-dialog.module.css';

const texts = shellTexts.search;

const contains = (title: string, typed: string): boolean =>
  title.toLowerCase().includes(typed.trim().toLowerCase());

export function SearchDialog({ user, onClose }: { user: SignedInUser; onClose: () => void }): ReactNode {
  const navigate = useNavigate();
  function go(path: string): void {
    onClose();
    void navigate(path);
  }
  return (
    <Dialog title={texts.title} onClose={onClose}>
      <Autocomplete filter={contains}>
        <TextField aria-label={texts.label} autoFocus>
          <Input className={styles.input} placeholder={texts.label} />
        </TextField>
        <Menu
          className={styles.results}
          aria-label={texts.results}
          renderEmptyState={() => <p className={styles.none}>{commonTexts.noResult}</p>}
        >
          {SEARCHABLE.filter((place) => isOpenTo(user, place)).map(({ path, title, icon: Icon }) => (
            <MenuItem key={path} className={styles.result} textValue={title} onAction={() => go(path)}>
              <Icon size={18} aria-hidden />
              {title}
            </MenuItem>
          ))}
        </Menu>
      </Autocomplete>
    </Dialog>
  );
}
