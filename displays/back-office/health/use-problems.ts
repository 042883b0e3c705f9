import { healthApi, type SeenScreen } from '#shared/api/health.ts';
import { printersApi, type Printer } from '#shared/api/printers.ts';
import { troublesApi, type Trouble } from '#shared/api/troubles.ts';
import { useRead, type Read } from '../api/use-read.ts';
import { problemsOf, type Problem } from './problems.ts';

interface Findings {
  troubles: Read<Trouble[]>;
  printers: Read<Printer[]>;
  screens: Read<SeenScreen[]>;
  /** Undefined until all three are known. */
  problems: Problem[] | undefined;
}

/** Nothing announces that a screen has gone or a queue has grown, so those are also read at an interval. */
export function useProblems(refreshInterval: number): Findings {
  const troubles = useRead(troublesApi.list, {}, { topics: ['troubles'] });
  const printers = useRead(printersApi.list, {}, { topics: ['printers'], refreshInterval });
  const screens = useRead(healthApi.screens, {}, { topics: ['troubles'], refreshInterval });
  const problems =
    troubles.data && printers.data && screens.data && problemsOf(troubles.data, printers.data, screens.data);
  return { troubles, printers, screens, problems };
}
