import { FileClock, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Dialog } from '#kit/aria/dialog.tsx';
import { Button } from '#kit/ui/button.tsx';
import { TextField } from '#kit/ui/field.tsx';
import { Placard } from '#kit/ui/placard.tsx';
import { LIMITS } from '#shared/api/fields.ts';
import { editCart, useCheckout } from '../checkout/checkout.ts';
import { describeGuest } from '../guest/describe-guest.ts';
import type { Shop } from '../live.ts';
import { texts } from '../texts.ts';
import { EMPTY_CART, itemCount } from './cart.ts';
import { removeDraft, saveDraft, useDrafts, type Draft } from './drafts.ts';
import styles from './draft-dialogs.module.css';

export function SaveDraftDialog({ onClose }: { onClose: () => void }): ReactNode {
  const cart = useCheckout(({ context }) => context.cart);
  const [nameRef, setNameRef] = useState(cart.customer?.name ?? cart.callName);
  const save = (): void => {
    if (!saveDraft(nameRef.trim(), cart)) return;
    editCart(() => EMPTY_CART);
    onClose();
  };
  return (
    <Dialog
      title={texts.drafts.saveTitle}
      width="narrow"
      onClose={onClose}
      onSubmit={save}
      footer={
        <Button type="submit" tone="primary">
          {texts.save}
        </Button>
      }
    >
      <TextField
        label={texts.drafts.reference}
        hint={texts.drafts.referenceHint}
        maxLength={LIMITS.title}
        autoFocus
        value={nameRef}
        onChange={(event) => setNameRef(event.target.value)}
      />
    </Dialog>
  );
}

export function DraftsDialog({ shop, onClose }: { shop: Shop; onClose: () => void }): ReactNode {
  const drafts = useDrafts();
  const cart = useCheckout(({ context }) => context.cart);
  const cartInUse = cart.lines.length > 0;
  const { timeZone } = shop.storeSettings;

  const open = (draft: Draft): void => {
    if (cartInUse && !saveDraft(describeGuest(cart, shop), cart)) return;
    editCart(() => draft.cart);
    removeDraft(draft.id);
    onClose();
  };

  return (
    <Dialog title={texts.drafts.title} onClose={onClose}>
      {drafts.length === 0 && (
        <Placard icon={FileClock} level={3} title={texts.drafts.emptyTitle} text={texts.drafts.empty} />
      )}
      {drafts.length > 0 && cartInUse && <p className={styles.about}>{texts.drafts.swaps}</p>}
      <ul>
        {drafts.map((draft) => {
          const name = draft.nameRef || texts.drafts.unnamed;
          const { lines } = draft.cart;
          const saved = new Date(draft.date).toLocaleString(undefined, {
            timeZone,
            dateStyle: 'medium',
            timeStyle: 'short',
          });
          return (
            <li key={draft.id} className={styles.draft}>
              <div>
                <strong dir="auto">{name}</strong>
                <p className={styles.about}>
                  {saved} · {texts.items(itemCount(lines))}
                </p>
                <p className={styles.dishes}>{lines.map(({ title }) => title).join(', ')}</p>
              </div>
              <Button
                tone="quiet"
                icon={Trash2}
                aria-label={texts.drafts.remove(name)}
                onClick={() => removeDraft(draft.id)}
              />
              <Button tone="primary" aria-label={texts.drafts.openOne(name)} onClick={() => open(draft)}>
                {texts.drafts.open}
              </Button>
            </li>
          );
        })}
      </ul>
    </Dialog>
  );
}
