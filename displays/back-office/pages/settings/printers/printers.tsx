import { Printer as PrinterIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { useRead } from '#back-office/api/use-read.ts';
import { printerTexts as texts } from '#back-office/texts/settings-printing.ts';
import { CardGrid } from '#back-office/ui/card.tsx';
import { Empty, Loaded } from '#back-office/ui/loaded.tsx';
import { Page } from '#back-office/ui/page.tsx';
import { printersApi } from '#shared/api/printers.ts';
import { NewButton } from '../list-actions.tsx';
import { FindPrinters } from './find-printers.tsx';
import { PrinterCard } from './printer-card.tsx';
import { PrinterDialog } from './printer-dialog.tsx';

// The queue of a printer that is well is not announced.
const QUEUE_REREAD_MS = 3000;

export default function Printers(): ReactNode {
  const read = useRead(
    printersApi.list,
    {},
    { topics: ['printers', 'printQueues'], refreshInterval: QUEUE_REREAD_MS },
  );
  return (
    <Page
      title={texts.title}
      lead={texts.lead}
      actions={
        <>
          <FindPrinters />
          <NewButton editor={PrinterDialog} />
        </>
      }
    >
      <Loaded read={read}>
        {(printers) =>
          printers.length === 0 ? (
            <Empty icon={PrinterIcon} title={texts.empty} text={texts.emptyDetail} />
          ) : (
            <CardGrid label={texts.title}>
              {printers.map((printer) => (
                <PrinterCard key={printer.id} printer={printer} printers={printers} />
              ))}
            </CardGrid>
          )
        }
      </Loaded>
    </Page>
  );
}
