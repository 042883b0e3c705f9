import { Printer } from 'lucide-react';
import type { ReactNode } from 'react';
import { toast } from 'react-hot-toast';
import { Dialog } from '#kit/aria/dialog.tsx';
import { printShiftInBrowser } from '#kit/paper/shift-printout.ts';
import { ShiftReportView } from '#kit/paper/shift-report-view.tsx';
import { Button } from '#kit/ui/button.tsx';
import { Problem } from '#kit/ui/field.tsx';
import type { ShiftReport } from '#shared/api/shift-report.ts';
import { shiftsApi } from '#shared/api/shifts.ts';
import { shiftTexts } from '#shared/paper/shift-texts.ts';
import { callApproved } from '../approval/call-approved.ts';
import { fromThisTill } from '../printers/this-till.ts';
import { texts } from './texts.ts';
import { useSending } from './use-sending.ts';

export function ReportDialog({ report, onClose }: { report: ShiftReport; onClose: () => void }): ReactNode {
  const { busy, problem, send } = useSending();
  const print = (): void =>
    send(async (options) => {
      const copy = await callApproved(shiftsApi.print, { id: report.id, ...fromThisTill() }, options);
      if (copy.queued) toast.success(texts.report.sent);
      else printShiftInBrowser(copy.report, copy.reprint);
    });
  const footer = (
    <>
      {problem && <Problem>{problem}</Problem>}
      <Button onClick={onClose}>{texts.report.done}</Button>
      <Button tone="primary" icon={Printer} disabled={busy} onClick={print}>
        {texts.report.print}
      </Button>
    </>
  );
  return (
    <Dialog title={shiftTexts.title(report)} width="narrow" {...{ footer, onClose }}>
      <ShiftReportView report={report} />
    </Dialog>
  );
}
