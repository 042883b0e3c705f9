import { CloudOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '#kit/ui/button.tsx';
import { Loading, Placard } from '#kit/ui/placard.tsx';
import { texts } from './texts.ts';
import { problemOf, type Answer } from './use-answer.ts';

interface AnsweredProps<Data> {
  answer: Answer<Data>;
  /** 1 when nothing else is on the page. */
  level?: 1 | 2;
  children: (data: Data) => ReactNode;
}

export function Answered<Data>({ answer, level = 2, children }: AnsweredProps<Data>): ReactNode {
  if (answer.state === 'answered') return children(answer.data);
  if (answer.state === 'loading') return <Loading />;
  return (
    <Placard icon={CloudOff} title={texts.failed} text={problemOf(answer.error)} level={level}>
      <Button onClick={answer.retry}>{texts.retry}</Button>
    </Placard>
  );
}
