import { TriangleAlert, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { messageOf, Refused } from '#kit/api/request.ts';
import { Button } from '#kit/ui/button.tsx';
import { Loading, Placard } from '#kit/ui/placard.tsx';
import type { Read } from '../api/use-read.ts';
import { commonTexts } from '../texts/common.ts';
import styles from './loaded.module.css';

interface LoadedProps<Data> {
  read: Read<Data>;
  failed?: string;
  children: (data: Data) => ReactNode;
}

/** Shows a read: waiting, failed with a way to try again, or its data. */
export function Loaded<Data>({
  read,
  failed = commonTexts.readFailed,
  children,
}: LoadedProps<Data>): ReactNode {
  // A hub out of reach leaves the page, and any form on it, standing under the shell's banner.
  if (read.data !== undefined && !(read.error instanceof Refused)) return children(read.data);
  if (!read.error) {
    return (
      <div className={styles.space}>
        <Loading text={commonTexts.pleaseWait} />
      </div>
    );
  }
  return (
    <Empty icon={TriangleAlert} title={failed} text={messageOf(read.error, '')}>
      <Button size="small" onClick={() => void read.mutate()}>
        {commonTexts.retry}
      </Button>
    </Empty>
  );
}

interface EmptyProps {
  icon: LucideIcon;
  title: string;
  text?: string;
  level?: 2 | 3;
  children?: ReactNode;
}

export function Empty(props: EmptyProps): ReactNode {
  return (
    <div className={styles.space}>
      <Placard {...props} />
    </div>
  );
}
