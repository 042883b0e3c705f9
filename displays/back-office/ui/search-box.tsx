import { Search } from 'lucide-react';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { LIMITS } from '#shared/api/fields.ts';
import styles from './controls.module.css';

const TYPE_AHEAD_MS = 350;

interface SearchBoxProps {
  label: string;
  initial?: string;
  /** With the trimmed text, once typing pauses or on Enter. Empty means that there is no search. */
  onSearch: (text: string) => void;
}

export function SearchBox({ label, initial = '', onSearch }: SearchBoxProps): ReactNode {
  const [typed, setTyped] = useState(initial);
  const [searched, setSearched] = useState(initial);
  const text = typed.trim();
  function search(): void {
    if (text === searched) return;
    setSearched(text);
    onSearch(text);
  }
  const onPause = useEffectEvent(search);
  useEffect(() => {
    const timer = setTimeout(onPause, TYPE_AHEAD_MS);
    return () => clearTimeout(timer);
  }, [text]);

  return (
    <div className={styles.search} role="search">
      <Search size={16} aria-hidden />
      <input
        type="search"
        dir="auto"
        aria-label={label}
        placeholder={label}
        maxLength={LIMITS.title}
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
        onKeyDown={({ key }) => key === 'Enter' && search()}
      />
    </div>
  );
}
