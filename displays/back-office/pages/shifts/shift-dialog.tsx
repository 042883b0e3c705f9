import { Printer } from 'lucide-react';
import type { ReactNode } from 'react';
import { useRead } from '#back-office/api/use-read.ts';
import { shiftTexts as texts } from '#back-office/texts/shifts.ts';
import { Loaded } from '#back-office/ui/loaded.tsx';
import { Dialog } from '#kit/aria/dialog.tsx';
import { printShiftInBrowser } from '#kit/paper/shift-printout.ts';
import { ShiftReportView } from '#kit/paper/shift-report-view.tsx';
import { Button } from '#kit/ui/button.tsx';
import { shiftBookApi, type Shift } from '#shared/api/shifts.ts';
import { shiftTexts } from '#shared/paper/shift-texts.ts';

export function ShiftDialog({ shift, onClose }: { shift: Shift; onClose: () => void }): ReactNode {
  const read = useRead(shiftBookApi.read, { id: shift.id }, { topics: ['shifts', 'sales'] });
  const report = read.data;
  // The first copy of a Z is the till's, so any from here is a reprint.
  const footer = report && (
    <Button tone="primary" icon={Printer} onClick={() => printShiftInBrowser(report, report.zNo !== null)}>
      {texts.print}
    </Button>
  );
  return (
    <Dialog title={shiftTexts.title(report ?? shift)} {...{ footer, onClose }}>
      <Loaded read={read}>{(loaded) => <ShiftReportView report={loaded} />}</Loaded>
    </Dialog>
  );
}
