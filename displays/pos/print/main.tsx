import { SignedIn } from '#kit/api/signed-in.tsx';
import { mount } from '#kit/mount.tsx';
import { SCREEN_SCOPES } from '#shared/access/scopes.ts';
import { RECEIPT_SCOPES } from '#shared/api/receipt.ts';
import { PrintView } from './print-view.tsx';

mount(
  <SignedIn access={[...RECEIPT_SCOPES, ...SCREEN_SCOPES.reports]}>
    <PrintView />
  </SignedIn>,
);
