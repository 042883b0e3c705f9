import { Copy } from 'lucide-react';
import type { ReactNode, RefObject } from 'react';
import { copyTextOf } from '#kit/device/copy-text.ts';
import { Button } from '#kit/ui/button.tsx';
import { toast } from '#kit/ui/toasts.tsx';
import { commonTexts } from '../texts/common.ts';

const texts = commonTexts.copy;

interface CopyButtonProps {
  /** What it copies, for a screen reader. */
  label: string;
  source: RefObject<HTMLElement | null>;
}

export function CopyButton({ label, source }: CopyButtonProps): ReactNode {
  async function copy(): Promise<void> {
    if (source.current && (await copyTextOf(source.current))) toast.success(texts.copied);
    else toast.error(texts.copyFailed);
  }
  return (
    <Button size="small" icon={Copy} aria-label={texts.copyNamed(label)} onClick={() => void copy()}>
      {texts.copy}
    </Button>
  );
}
