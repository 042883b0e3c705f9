import type { SeenScreen } from '#shared/api/health.ts';
import type { Printer } from '#shared/api/printers.ts';
import type { Trouble } from '#shared/api/troubles.ts';
import { CLOUD_SETTINGS } from '../cloud-link/paths.ts';
import { healthTexts } from '../texts/health.ts';

const texts = healthTexts.problems;

export const WAYS = {
  printers: { label: texts.toPrinters, path: '/dashboard/settings/printers' },
  backups: { label: texts.toBackups, path: '/dashboard/settings/backups' },
  screens: { label: texts.toScreens, path: '/dashboard/settings/screens' },
  cloud: { label: texts.toCloud, path: CLOUD_SETTINGS },
} as const;

export interface Problem extends Pick<Trouble, 'level' | 'message'> {
  id: string;
  title: string;
  /** Where it is put right. A disk is, at the computer itself. */
  remedy: keyof typeof WAYS | 'setClock' | null;
}

const REMEDIES = {
  disk: null,
  clock: 'setClock',
  database: 'backups',
  backups: 'backups',
  certificate: null,
  cloud: 'cloud',
} as const;

type PrinterState = Pick<
  Printer,
  'id' | 'title' | 'status' | 'problem' | 'queued' | 'unprintable' | 'warning'
>;
type ScreenState = Pick<SeenScreen, 'kind' | 'connected'>;

function ofTrouble({ kind, level, message }: Trouble): Problem {
  return { id: kind, title: texts[kind], level, message, remedy: REMEDIES[kind] };
}

function ofPrinter({ id, title, status, problem, queued, unprintable, warning }: PrinterState): Problem[] {
  if (status !== 'offline') {
    const message = unprintable > 0 ? texts.unprintable(unprintable) : warning;
    return message ? [{ id, title, level: 'warning', message, remedy: 'printers' }] : [];
  }
  const level = queued > 0 ? 'urgent' : 'warning';
  return [{ id, title, level, message: texts.printerOffline(problem, queued), remedy: 'printers' }];
}

/** Screens are switched off every night. It is a problem only when orders can be sent that no cook will see. */
function ofScreens(screens: readonly ScreenState[]): Problem[] {
  const kitchens = screens.filter(({ kind }) => kind === 'kitchen');
  const isSelling = screens.some(({ kind, connected }) => kind === 'till' && connected);
  if (!isSelling || kitchens.length === 0 || kitchens.some(({ connected }) => connected)) return [];
  return [
    { id: 'kitchen', title: texts.kitchen, level: 'warning', message: texts.kitchenGone, remedy: 'screens' },
  ];
}

/** The urgent ones first. */
export function problemsOf(
  troubles: readonly Trouble[],
  printers: readonly PrinterState[],
  screens: readonly ScreenState[],
): Problem[] {
  return [...troubles.map(ofTrouble), ...printers.flatMap(ofPrinter), ...ofScreens(screens)].sort(
    (a, b) => Number(b.level === 'urgent') - Number(a.level === 'urgent'),
  );
}
