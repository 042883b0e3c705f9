import { ChevronDown, Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { ActionMenu } from '#kit/aria/menu.tsx';
import { buttonLook } from '#kit/ui/button-look.ts';
import { Button } from '#kit/ui/button.tsx';
import type { Endpoint, Sent } from '#shared/api/endpoint.ts';
import { useAction } from '../api/use-action.ts';
import { exportTexts as texts } from '../texts/exports.ts';
import { downloadCsv } from './download-csv.ts';

interface Offer {
  label: string;
  download: () => Promise<void>;
}

export function offer<E extends Endpoint>(endpoint: E, sent: Sent<E>, label: string = texts.export): Offer {
  return { label, download: () => downloadCsv(endpoint, sent) };
}

/** A button for one file, and a menu for several. */
export function ExportButton({ files }: { files: readonly [Offer, ...Offer[]] }): ReactNode {
  const { run } = useAction();
  const start = ({ download }: Offer): void => run(() => download().then(() => texts.started));
  if (files.length === 1)
    return (
      <Button size="small" icon={Download} onClick={() => start(files[0])}>
        {texts.export}
      </Button>
    );
  return (
    <ActionMenu
      label={texts.export}
      className={buttonLook({ size: 'small' })}
      actions={files.map((file) => ({ label: file.label, onAction: () => start(file) }))}
    >
      <Download size="1.25em" aria-hidden />
      {texts.export}
      <ChevronDown size="1em" aria-hidden />
    </ActionMenu>
  );
}
