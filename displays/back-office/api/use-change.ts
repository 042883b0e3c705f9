import { useSWRConfig } from 'swr';
import { useAction, type Failure } from './use-action.ts';

/** One or more calls that change something. Resolves to the server's reply. */
export type Work = () => Promise<{ message: string }>;

interface Change {
  pending: boolean;
  change: (work: Work, outcome?: Failure & { onDone?: () => void }) => void;
}

/** An action after which everything on the page is read again, so that no list needs to know who changes it. */
export function useChange(): Change {
  const { pending, run } = useAction();
  const { mutate } = useSWRConfig();
  return {
    pending,
    change: (work, { onDone, ...failure } = {}) =>
      run(async () => {
        const { message } = await work();
        onDone?.();
        await mutate(() => true);
        return message;
      }, failure),
  };
}
