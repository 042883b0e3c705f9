import { WifiOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { Outlet, ScrollRestoration } from 'react-router-dom';
import { useSessionCheck } from '#kit/api/signed-in.tsx';
import { texts as kitTexts } from '#kit/texts.ts';
import { Button } from '#kit/ui/button.tsx';
import { Toasts } from '#kit/ui/toasts.tsx';
import { commonTexts } from '../texts/common.ts';
import { Notice } from './notice.tsx';

export function Root(): ReactNode {
  useSessionCheck();
  return (
    <>
      <Outlet />
      <Toasts />
      <ScrollRestoration />
    </>
  );
}

/** Most often the page's own code could not be fetched: the hub is off, or has been upgraded. */
export function PageFailed(): ReactNode {
  return (
    <Notice icon={WifiOff} title={commonTexts.loadFailed} text={kitTexts.unreachable}>
      <Button tone="primary" onClick={() => location.reload()}>
        {commonTexts.retry}
      </Button>
    </Notice>
  );
}
