import { useId, type ReactNode } from 'react';
import { Choice, Choices as RadioGroup } from '#back-office/forms/choice.tsx';
import { importTexts } from '#back-office/texts/imports.ts';
import { Card } from '#back-office/ui/card.tsx';
import type { Question } from '#shared/api/imports.ts';
import { withAnswer, type Choices } from './choices.ts';
import styles from './imports.module.css';

const texts = importTexts.questions;

interface QuestionsProps {
  questions: readonly Question[];
  choices: Choices;
  onChange: (choices: Choices) => void;
}

/** None is answered beforehand: a guess at tax or a decimal mark would be a wrong price at the till. */
export function Questions({ questions, choices, onChange }: QuestionsProps): ReactNode {
  const group = useId();
  if (questions.length === 0) return null;
  return (
    <Card title={texts.title(questions.length)} hint={texts.hint}>
      {questions.map(({ id, text, choices: offered }) => (
        <RadioGroup key={id} legend={text}>
          <div className={styles.answers}>
            {offered.map(({ value, label }) => (
              <Choice
                key={value}
                type="radio"
                name={group + id}
                label={label}
                checked={choices.answers[id] === value}
                onChange={() => onChange(withAnswer(choices, id, value))}
              />
            ))}
          </div>
          {choices.answers[id] === undefined && <p className={styles.warning}>{texts.unanswered[id]}</p>}
        </RadioGroup>
      ))}
    </Card>
  );
}
