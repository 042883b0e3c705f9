import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { buttonLook } from '#kit/ui/button-look.ts';
import { wholeExportApi } from '#shared/api/whole-export.ts';
import { csvAddress } from '../exports/download-csv.ts';
import { wholeExportTexts as texts } from '../texts/whole-export.ts';

/** A plain link, so that the browser writes the zip to disk as it comes. */
export function DownloadAll(): ReactNode {
  return (
    <a className={buttonLook({ size: 'small' })} href={csvAddress(wholeExportApi.restaurant)} download>
      <Download size="1.25em" aria-hidden />
      {texts.download}
    </a>
  );
}
