import type { ReactNode } from 'react';
import { TextField } from '#kit/ui/field.tsx';
import { LIMITS } from '#shared/api/fields.ts';
import { Chip, ChipGroup } from '../frame/chip.tsx';
import { texts } from './texts.ts';
import type { Reason } from './use-approved.ts';

export function ReasonField({ reason, common }: { reason: Reason; common: readonly string[] }): ReactNode {
  return (
    <>
      <TextField
        label={texts.reason}
        maxLength={LIMITS.title}
        autoComplete="off"
        value={reason.text}
        problem={reason.problem}
        onChange={({ target }) => reason.set(target.value)}
      />
      <ChipGroup label={texts.commonReasons}>
        {common.map((text) => (
          <Chip key={text} chosen={text === reason.text} onClick={() => reason.set(text)}>
            {text}
          </Chip>
        ))}
      </ChipGroup>
    </>
  );
}
