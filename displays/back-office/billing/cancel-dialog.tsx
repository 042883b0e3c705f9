import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { call } from '#kit/api/call.ts';
import { refreshSession } from '#kit/api/session.ts';
import { LAPSED_PAGE } from '#shared/access/lapse.ts';
import { billingApi } from '#shared/api/billing.ts';
import type { Done } from '#shared/api/endpoint.ts';
import { billingTexts } from '../texts/billing.ts';
import { ConfirmDialog } from '../ui/form-dialog.tsx';
import { sayIfSilent } from './to-stripe.tsx';

const texts = billingTexts.cancel;

export function CancelDialog({ id, onClose }: { id: string; onClose: () => void }): ReactNode {
  const navigate = useNavigate();
  async function cancel(): Promise<Done> {
    const done = await call(billingApi.cancel, { id }).catch(sayIfSilent(texts.failed));
    await refreshSession();
    await navigate(LAPSED_PAGE);
    return done;
  }
  return (
    <ConfirmDialog
      title={texts.title}
      submitLabel={texts.title}
      closeLabel={texts.keep}
      detail={texts.warning}
      save={cancel}
      onClose={onClose}
    />
  );
}
