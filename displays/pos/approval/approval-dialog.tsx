import { useEffect, useState, type ReactNode } from 'react';
import { call } from '#kit/api/call.ts';
import { messageOf } from '#kit/api/request.ts';
import { Dialog } from '#kit/aria/dialog.tsx';
import { Button } from '#kit/ui/button.tsx';
import { Problem, TextField } from '#kit/ui/field.tsx';
import { Loading } from '#kit/ui/placard.tsx';
import { approvalOf } from '#shared/access/approval.ts';
import { approvalsApi, type Approver } from '#shared/api/approvals.ts';
import { Chip, ChipGroup } from '../frame/chip.tsx';
import { PinPad } from '../lock/pin-pad.tsx';
import { useRequest } from '../orders/use-request.ts';
import type { Asking } from './call-approved.ts';
import { texts } from './texts.ts';
import styles from './approval-dialog.module.css';

interface ProofProps {
  manager: Approver;
  prove: (secret: string) => Promise<void>;
}

function PasswordProof({ manager, prove }: ProofProps): ReactNode {
  const [password, setPassword] = useState('');
  const { busy, problem, run } = useRequest();
  return (
    <form
      className={styles.password}
      onSubmit={(event) => {
        event.preventDefault();
        event.stopPropagation();
        if (!busy) void run(prove(password));
      }}
    >
      <TextField
        label={texts.passwordOf(manager.name)}
        hint={texts.noPin}
        type="password"
        autoComplete="off"
        value={password}
        problem={problem}
        onChange={({ target }) => setPassword(target.value)}
      />
      <Button type="submit" tone="primary" aria-disabled={busy}>
        {texts.approve}
      </Button>
    </form>
  );
}

export default function ApprovalDialog({ asking }: { asking: Asking }): ReactNode {
  const [managers, setManagers] = useState<Approver[] | null>(null);
  const [problem, setProblem] = useState<string | null>(null);
  const [chosenId, choose] = useState<string | null>(null);
  const [busy, setBusy] = useState(false);
  useEffect(() => {
    call(approvalsApi.approvers, {}).then(setManagers, (error: unknown) => setProblem(messageOf(error)));
  }, []);

  const manager =
    managers?.find(({ id }) => id === chosenId) ??
    managers?.find(({ pinDigits }) => pinDigits) ??
    managers?.[0];
  const prove = (secret: string): Promise<void> => {
    setBusy(true);
    return asking.approve(approvalOf(manager?.id ?? '', secret)).finally(() => setBusy(false));
  };

  return (
    <Dialog title={texts.title} width="narrow" onClose={busy ? undefined : asking.giveUp}>
      <p>{asking.why}</p>
      {problem ? <Problem>{problem}</Problem> : !managers && <Loading />}
      {managers && managers.length > 1 && (
        <ChipGroup label={texts.managers}>
          {managers.map(({ id, name }) => (
            <Chip key={id} chosen={id === manager?.id} onClick={() => choose(id)}>
              {name}
            </Chip>
          ))}
        </ChipGroup>
      )}
      {manager &&
        (manager.pinDigits === null ? (
          <PasswordProof key={manager.id} manager={manager} prove={prove} />
        ) : (
          <PinPad key={manager.id} member={{ ...manager, pinDigits: manager.pinDigits }} onPin={prove} />
        ))}
    </Dialog>
  );
}
