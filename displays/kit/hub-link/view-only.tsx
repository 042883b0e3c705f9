import { lazy, Suspense, type ReactNode } from 'react';
import type { NotSelling } from '#shared/api/not-selling.ts';

// A screen that takes orders, as nearly every one does, never fetches it.
const ViewOnlyBanner = lazy(() => import('./view-only-banner.tsx'));

/** Says why orders cannot be changed here, and how fresh they are. */
export function ViewOnly({ why }: { why: NotSelling | undefined }): ReactNode {
  return <Suspense>{why && <ViewOnlyBanner why={why} />}</Suspense>;
}
