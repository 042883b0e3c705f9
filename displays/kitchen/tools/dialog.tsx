import { X } from 'lucide-react';
import { useId, type ReactNode, type Ref } from 'react';
import { texts as kitTexts } from '#kit/texts.ts';
import { Button } from '#kit/ui/button.tsx';
import styles from './dialog.module.css';

const showModal: Ref<HTMLDialogElement> = (dialog) => {
  if (dialog && !dialog.open) dialog.showModal();
};

interface DialogProps {
  title: string;
  onClose: () => void;
  children: ReactNode;
}

/** The browser's own dialog, which holds the focus and closes on Escape. */
export function Dialog({ title, onClose, children }: DialogProps): ReactNode {
  const titleId = useId();
  return (
    <dialog ref={showModal} className={styles.dialog} aria-labelledby={titleId} onClose={onClose}>
      <form method="dialog" className={styles.head}>
        <h2 id={titleId}>{title}</h2>
        <Button type="submit" icon={X} aria-label={kitTexts.close} />
      </form>
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- a long list scrolls by keyboard too */}
      <div className={styles.body} role="group" aria-labelledby={titleId} tabIndex={0}>
        {children}
      </div>
    </dialog>
  );
}

interface ChoiceProps {
  title: ReactNode;
  detail?: string;
  chosen?: boolean;
  onChoose: () => void;
}

/** One of a dialog's answers. The keys number them as the style sheet does. */
export function Choice({ title, detail, chosen, onChoose }: ChoiceProps): ReactNode {
  return (
    <button type="button" className={styles.choice} aria-current={chosen} data-choice onClick={onChoose}>
      <b>{title}</b> <small dir="auto">{detail}</small>
    </button>
  );
}
