import { SignedIn } from '#kit/api/signed-in.tsx';
import { mount } from '#kit/mount.tsx';
import { RECEIPT_SCOPES } from '#shared/api/receipt.ts';
import { PrintView } from './print-view.tsx';

mount(
  <SignedIn access={RECEIPT_SCOPES}>
    <PrintView />
  </SignedIn>,
);
