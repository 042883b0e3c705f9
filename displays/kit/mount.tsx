import '@fontsource-variable/inter/wght.css';
import './theme/theme.css';
import { StrictMode, type ReactNode } from 'react';
import { createRoot } from 'react-dom/client';
import { followDeviceTheme } from './theme/follow-device-theme.ts';
import { CrashGuard } from './ui/crash-guard.tsx';

export function mount(app: ReactNode): void {
  const root = document.getElementById('root');
  if (!root) throw new Error('The page has no #root.');
  followDeviceTheme();
  createRoot(root).render(
    <StrictMode>
      <CrashGuard>{app}</CrashGuard>
    </StrictMode>,
  );
}
