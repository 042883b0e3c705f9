import { useState, type ReactNode } from 'react';
import { Dialog } from '#kit/aria/dialog.tsx';
import { Button } from '#kit/ui/button.tsx';
import { TextField } from '#kit/ui/field.tsx';
import { guests as guestCount } from '#shared/api/courses.ts';
import { LIMITS } from '#shared/api/fields.ts';
import { Chip } from '../frame/chip.tsx';
import { texts as tillTexts } from '../texts.ts';
import { texts } from './texts.ts';
import styles from './courses.module.css';

const ONE_TAP = Array.from({ length: 12 }, (_, index) => index + 1);

interface GuestsDialogProps {
  guests: number | null | undefined;
  /** Why the last choice was not saved. */
  problem?: string | null;
  onChoose: (guests: number) => void;
  onClose: () => void;
}

export function GuestsDialog({ guests, problem, onChoose, onClose }: GuestsDialogProps): ReactNode {
  const [edited, setEdited] = useState<string | null>(null);
  const typed = edited ?? String(guests ?? '');
  const count = guestCount.safeParse(Number(typed)).data;
  return (
    <Dialog
      title={texts.guests.title}
      width="narrow"
      onClose={onClose}
      onSubmit={() => count && onChoose(count)}
      footer={
        <Button type="submit" tone="primary" disabled={!count}>
          {tillTexts.save}
        </Button>
      }
    >
      <div className={styles.counts}>
        {ONE_TAP.map((each) => (
          <Chip key={each} chosen={each === count} onClick={() => onChoose(each)}>
            {each}
          </Chip>
        ))}
      </div>
      <TextField
        label={texts.guests.label}
        inputMode="numeric"
        autoComplete="off"
        value={typed}
        problem={typed && !count ? texts.guests.bad(LIMITS.guests) : problem}
        onChange={(event) => setEdited(event.target.value)}
      />
    </Dialog>
  );
}
