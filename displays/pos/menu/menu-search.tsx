import { Search, X } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import { Button } from '#kit/ui/button.tsx';
import { texts } from '../texts.ts';
import styles from './menu-panel.module.css';

const TAKES_ITS_OWN_KEYS =
  'input, textarea, select, [role=menu], [role=alertdialog], [role=dialog]:not([aria-modal=false])';

interface MenuSearchProps {
  value: string;
  onChange: (value: string) => void;
  onEnter: () => void;
}

/** Takes any letter typed on the screen, without being tapped first. */
export function MenuSearch({ value, onChange, onEnter }: MenuSearchProps): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => {
    const take = ({ key, ctrlKey, metaKey, target }: KeyboardEvent): void => {
      if (!/^\S$/u.test(key) || ctrlKey || metaKey) return;
      if (target instanceof Element && target.closest(TAKES_ITS_OWN_KEYS)) return;
      input.current?.focus();
      input.current?.select();
    };
    addEventListener('keydown', take);
    return () => removeEventListener('keydown', take);
  }, []);

  return (
    <div className={styles.search}>
      <Search size={20} aria-hidden />
      <input
        ref={input}
        type="search"
        dir="auto"
        autoComplete="off"
        aria-label={texts.menu.search}
        placeholder={texts.menu.search}
        value={value}
        onChange={(event) => onChange(event.target.value)}
        onKeyDown={(event) => {
          if (event.key !== 'Enter' || event.nativeEvent.isComposing) return;
          // Else the same press would go on to submit the dialog that it opens.
          event.preventDefault();
          onEnter();
        }}
      />
      {value && (
        <Button tone="quiet" icon={X} aria-label={texts.menu.clearSearch} onClick={() => onChange('')} />
      )}
    </div>
  );
}
