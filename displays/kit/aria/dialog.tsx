import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Dialog as AriaDialog, Heading, Modal, ModalOverlay } from 'react-aria-components';
import { texts } from '../texts.ts';
import { Button } from '../ui/button.tsx';
import { classes } from '../ui/classes.ts';
import styles from './dialog.module.css';

interface DialogProps {
  title: string;
  /** Left out, the dialog cannot be dismissed: for the moment when something is being sent. */
  onClose?: () => void;
  /** Makes the dialog a form, so that Enter and a `type="submit"` button in the footer call this. */
  onSubmit?: (form: HTMLFormElement) => void;
  width?: 'narrow' | 'regular' | 'wide' | 'widest';
  role?: 'dialog' | 'alertdialog';
  /** Stays in view while the body scrolls. */
  footer?: ReactNode;
  children: ReactNode;
}

/** Open for as long as it is rendered. A sheet from the bottom on phones. */
export function Dialog({
  title,
  onClose,
  onSubmit,
  width = 'regular',
  role,
  footer,
  children,
}: DialogProps): ReactNode {
  const content = (
    <>
      <div className={styles.body}>{children}</div>
      {footer && <div className={styles.footer}>{footer}</div>}
    </>
  );
  return (
    <ModalOverlay className={styles.overlay} isOpen isDismissable={Boolean(onClose)} onOpenChange={onClose}>
      <Modal className={classes(styles.modal, styles[width])}>
        <AriaDialog className={styles.column} role={role}>
          <div className={styles.header}>
            <Heading slot="title">{title}</Heading>
            <Button tone="quiet" icon={X} aria-label={texts.close} disabled={!onClose} onClick={onClose} />
          </div>
          {onSubmit ? (
            <form
              className={styles.column}
              noValidate
              onSubmit={(event) => {
                event.preventDefault();
                event.stopPropagation();
                onSubmit(event.currentTarget);
              }}
            >
              {content}
            </form>
          ) : (
            content
          )}
        </AriaDialog>
      </Modal>
    </ModalOverlay>
  );
}
