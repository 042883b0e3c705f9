import { useEffect, useState, type ReactNode } from 'react';
import { READ_SETTINGS } from '../live.ts';
import { useLastKnown } from '../offline/use-last-known.ts';
import { onShowWaiting, type WaitingDialog } from './open-waiting.ts';
import { PayWaitingDialog } from './pay-waiting-dialog.tsx';
import { SlipDialog } from './slip-dialog.tsx';
import { WaitingList } from './waiting-list.tsx';

export default function WaitingDialogs(): ReactNode {
  const { data: settings } = useLastKnown(READ_SETTINGS);
  const [dialog, open] = useState<WaitingDialog | null>(null);
  useEffect(() => onShowWaiting(open), []);

  if (!dialog) return null;
  if (dialog.name === 'list' || !settings)
    return <WaitingList settings={settings} onClose={() => open(null)} />;
  const Shown = dialog.name === 'slip' ? SlipDialog : PayWaitingDialog;
  const onClose = (): void => open(dialog.fromList ? { name: 'list' } : null);
  return <Shown entry={dialog.entry} settings={settings} onClose={onClose} />;
}
