import { lazy, Suspense, useEffect, type ReactNode } from 'react';
import { useAsking } from './call-approved.ts';

const ApprovalDialog = lazy(() => import('./approval-dialog.tsx'));

/** A screen that uses `callApproved` renders this once. */
export function Approvals(): ReactNode {
  const asking = useAsking();
  useEffect(() => () => useAsking.getState()?.giveUp(), []);
  return <Suspense>{asking && <ApprovalDialog asking={asking} />}</Suspense>;
}
