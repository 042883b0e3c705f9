import { ArrowLeft, LockKeyhole, WifiOff } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Dialog, Heading, Modal, ModalOverlay } from 'react-aria-components';
import { useUser } from '#kit/api/session.ts';
import { TroubleBanner } from '#kit/live/trouble-banner.tsx';
import { Banner } from '#kit/ui/banner.tsx';
import { Button } from '#kit/ui/button.tsx';
import { classes } from '#kit/ui/classes.ts';
import { useCheckout } from '../checkout/checkout.ts';
import { live } from '../live.ts';
import { useOutOfReach } from '../offline/reach.ts';
import { countOf, useOutbox } from '../outbox/till-outbox.ts';
import { texts } from '../texts.ts';
import { enterOnTrust, unlockTill } from './lock-line.ts';
import { useLock } from './lock-store.ts';
import { PinPad } from './pin-pad.tsx';
import { StaffList } from './staff-list.tsx';
import cover from './cover.module.css';
import styles from './lock-screen.module.css';

/** What the next person should know of the till that they are taking over. */
function Standing(): ReactNode {
  const tillName = useUser()?.screen?.name;
  const { cart, sold } = useCheckout(({ context }) => context);
  const waiting = useOutbox(countOf);
  const items = cart.lines.reduce((count, { quantity }) => count + quantity, 0);
  const notes = [
    items > 0 && texts.lock.cartKept(items),
    sold && texts.lock.lastToken(sold.tokenLabel),
    waiting > 0 && texts.waiting.count(waiting),
  ];
  return (
    <p>
      <bdi>{tillName}</bdi>
      {notes.map((note) => note && ` · ${note}`)}
    </p>
  );
}

function Unlock(): ReactNode {
  const staff = useLock((lock) => lock.staff);
  const outOfReach = useOutOfReach();
  const [chosenId, choose] = useState<string | null>(null);
  const isAlone = staff.length === 1;
  const chosen = outOfReach ? undefined : staff.find(({ id }) => isAlone || id === chosenId);
  return (
    <>
      {outOfReach && (
        <Banner tone="warn" icon={WifiOff}>
          {texts.lock.noHub}
        </Banner>
      )}
      <TroubleBanner live={live} />
      <div className={classes(styles.panes, chosen && styles.typing)}>
        <div className={styles.people}>
          <div className={styles.heading}>
            <LockKeyhole size={28} aria-hidden />
            <div>
              <Heading slot="title" level={1}>
                {texts.lock.title}
              </Heading>
              <Standing />
            </div>
          </div>
          <StaffList staff={staff} chosenId={chosen?.id} onChoose={outOfReach ? enterOnTrust : choose} />
          {!outOfReach && <p className={styles.help}>{texts.lock.notListed}</p>}
        </div>
        {!outOfReach && (
          <div className={styles.pad}>
            {!isAlone && (
              <Button className={styles.back} tone="quiet" icon={ArrowLeft} onClick={() => choose(null)}>
                {texts.lock.someoneElse}
              </Button>
            )}
            <PinPad
              key={chosen?.id}
              member={chosen}
              onPin={async (pin) => chosen && unlockTill(chosen.id, pin)}
            />
          </div>
        )}
      </div>
    </>
  );
}

export default function LockScreen({ isLocked }: { isLocked: boolean }): ReactNode {
  return (
    // The top layer stays usable if a dialog opens underneath, as when a payment is answered late.
    <ModalOverlay
      className={cover.cover}
      isOpen={isLocked}
      isKeyboardDismissDisabled
      data-react-aria-top-layer
    >
      <Modal className={styles.fill}>
        <Dialog className={styles.fill} data-lock>
          <Unlock />
        </Dialog>
      </Modal>
    </ModalOverlay>
  );
}
