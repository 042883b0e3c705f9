import * as z from 'zod';
import { shiftReport, type ShiftReport } from '#shared/api/shift-report.ts';
import { storedUnder } from '../device/browser-storage.ts';
import { popUp } from './print-window.ts';

/** The print window could not fetch an X by itself: a manager's approval is good for one call. */
export const handedReport = storedUnder(
  () => 'servery.shift-report',
  z.object({ report: shiftReport, reprint: z.boolean() }),
  'sessionStorage',
);

export function printShiftInBrowser(report: ShiftReport, reprint: boolean): void {
  handedReport.write({ report, reprint });
  // A new window starts with a copy of this one's session storage.
  popUp('/print-receipt?shift');
  handedReport.write(null);
}
