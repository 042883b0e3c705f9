import { Eye, EyeOff } from 'lucide-react';
import { useState, type ComponentProps, type ReactNode } from 'react';
import { Button } from '#kit/ui/button.tsx';
import { TextField } from '#kit/ui/field.tsx';
import { sessionTexts } from '../texts/session.ts';
import styles from './password-field.module.css';

export function PasswordField(props: ComponentProps<typeof TextField>): ReactNode {
  const [shown, setShown] = useState(false);
  return (
    <div className={styles.password}>
      <TextField
        {...props}
        type={shown ? 'text' : 'password'}
        dir="ltr"
        autoCapitalize="none"
        spellCheck={false}
      />
      <span className={styles.reveal}>
        <Button
          tone="quiet"
          size="small"
          icon={shown ? EyeOff : Eye}
          aria-label={sessionTexts.showPassword}
          aria-pressed={shown}
          onClick={() => setShown(!shown)}
        />
      </span>
    </div>
  );
}
