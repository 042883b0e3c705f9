import { Printer as PrinterIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Read } from '#back-office/api/use-read.ts';
import { WAYS } from '#back-office/health/problems.ts';
import { healthTexts } from '#back-office/texts/health.ts';
import { printerTexts } from '#back-office/texts/settings-printing.ts';
import { Card } from '#back-office/ui/card.tsx';
import { Loaded } from '#back-office/ui/loaded.tsx';
import { PrinterStatus } from '#back-office/ui/printer-status.tsx';
import type { Printer } from '#shared/api/printers.ts';
import { CardLink, NoRows, Row, Rows } from './rows.tsx';

const texts = healthTexts.printers;

export function PrintersCard({ read }: { read: Read<Printer[]> }): ReactNode {
  return (
    <Card title={texts.title} actions={<CardLink to={WAYS.printers.path}>{texts.manage}</CardLink>} flush>
      <Loaded read={read}>
        {(printers) =>
          printers.length === 0 ? (
            <NoRows>{texts.none}</NoRows>
          ) : (
            <Rows>
              {printers.map(({ id, title, role, status, queued }) => (
                <Row key={id} icon={PrinterIcon} title={title} state={<PrinterStatus status={status} />}>
                  {printerTexts.roles[role]} ·{' '}
                  {queued > 0 ? printerTexts.waiting(queued) : texts.nothingWaiting}
                </Row>
              ))}
            </Rows>
          )
        }
      </Loaded>
    </Card>
  );
}
