import { X } from 'lucide-react';
import { useLayoutEffect, useRef, type ReactNode } from 'react';
import { Button } from '#kit/ui/button.tsx';
import { classes } from '#kit/ui/classes.ts';
import { texts } from './texts.ts';
import styles from './modal.module.css';

interface ModalProps {
  /** Its name, for a screen reader. */
  label: string;
  onClose: () => void;
  className?: string;
  children: ReactNode;
}

/**
 * Open for as long as it is rendered. The browser's own dialog keeps the focus, and weighs nothing.
 * Escape, the close button and a click outside all close it, and the page behind cannot scroll.
 */
export function Modal({ label, onClose, className, children }: ModalProps): ReactNode {
  const ref = useRef<HTMLDialogElement>(null);

  useLayoutEffect(() => {
    const dialog = ref.current;
    const closeFromOutside = ({ target }: Event): void => {
      if (target === dialog) dialog?.close();
    };
    const { style } = document.body;
    if (!dialog?.open) dialog?.showModal();
    dialog?.addEventListener('click', closeFromOutside);
    style.overflow = 'hidden';
    return () => {
      style.overflow = '';
      dialog?.removeEventListener('click', closeFromOutside);
    };
  }, []);

  return (
    <dialog ref={ref} className={classes(styles.modal, className)} aria-label={label} onClose={onClose}>
      <div className={styles.inside}>
        <Button
          className={styles.close}
          icon={X}
          aria-label={texts.close}
          onClick={() => ref.current?.close()}
        />
        {children}
      </div>
    </dialog>
  );
}
