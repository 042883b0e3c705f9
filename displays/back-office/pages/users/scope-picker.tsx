import { useId, type ReactNode } from 'react';
import { userTexts as texts } from '#back-office/texts/users.ts';
import { mayAccess, type Rights, type Scope } from '#shared/access/scopes.ts';
import { SCOPE_GROUPS } from './presets.ts';
import styles from './users.module.css';

interface ScopePickerProps {
  editor: Rights;
  chosen: readonly Scope[];
  onChange: (scopes: Scope[]) => void;
}

/** Offers only what the editor holds, since nobody may grant more. */
export function ScopePicker({ editor, chosen, onChange }: ScopePickerProps): ReactNode {
  const id = useId();
  const groups = SCOPE_GROUPS.map(({ title, scopes }) => ({
    title,
    scopes: scopes.filter((scope) => mayAccess(editor, [scope])),
  })).filter(({ scopes }) => scopes.length > 0);
  return (
    <div className={styles.groups}>
      {groups.map(({ title, scopes }) => (
        <fieldset key={title}>
          <legend>{title}</legend>
          {scopes.map((scope) => (
            <label key={scope} className={styles.scope}>
              <input
                type="checkbox"
                aria-label={texts.scopes[scope].label}
                aria-describedby={id + scope}
                checked={chosen.includes(scope)}
                onChange={({ target }) =>
                  onChange(target.checked ? [...chosen, scope] : chosen.filter((each) => each !== scope))
                }
              />
              {texts.scopes[scope].label}
              <small id={id + scope}>{texts.scopes[scope].detail}</small>
            </label>
          ))}
        </fieldset>
      ))}
    </div>
  );
}
