import type { ReactNode } from 'react';
import { Toaster } from 'react-hot-toast';

export { toast } from 'react-hot-toast';

const style = {
  background: 'var(--text)',
  color: 'var(--surface)',
  borderRadius: 'var(--radius)',
  fontWeight: 550,
};

/** Durations, spacing and width are the library's defaults. */
export function Toasts(): ReactNode {
  return <Toaster toastOptions={{ style }} />;
}
