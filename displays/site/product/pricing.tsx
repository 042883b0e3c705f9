import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { periodOf, priceOf } from '#kit/plan-wording.ts';
import { buttonLook } from '#kit/ui/button-look.ts';
import { billingApi, type Plan } from '#shared/api/billing.ts';
import { Answered } from '#site/shell/answered.tsx';
import { useAnswer } from '#site/shell/use-answer.ts';
import { Heading } from './heading.tsx';
import { texts as allTexts } from './texts.ts';
import styles from './pricing.module.css';

const texts = allTexts.pricing;

function Price({ plan }: { plan: Plan }): ReactNode {
  const isCharged = plan.id !== null;
  return (
    <>
      <p>
        <strong>{isCharged ? priceOf(plan) : texts.free}</strong> {isCharged && periodOf(plan)}
      </p>
      <p>{isCharged ? texts.terms : texts.freeTerms}</p>
    </>
  );
}

export function Pricing(): ReactNode {
  const answer = useAnswer(billingApi.plan, {});
  return (
    <section id="pricing" className={styles.pricing}>
      <Heading eyebrow={allTexts.anchors.pricing} title={texts.title} lead={texts.lead} />
      <div className={styles.columns}>
        <div className={styles.plan}>
          <h3>{texts.plan}</h3>
          <div className={styles.price}>
            <Answered answer={answer}>{(plan) => <Price plan={plan} />}</Answered>
          </div>
          <ul>
            {texts.includes.map((text) => (
              <li key={text}>
                <Check size={20} aria-hidden /> {text}
              </li>
            ))}
          </ul>
          <a className={buttonLook({ tone: 'primary', size: 'large' })} href="/register">
            {allTexts.getStarted}
          </a>
        </div>
        <div className={styles.questions}>
          <h3 className="visually-hidden">{texts.before}</h3>
          <dl>
            {texts.questions.map((each) => (
              <div key={each.question}>
                <dt>{each.question}</dt>
                <dd>{each.answer}</dd>
              </div>
            ))}
          </dl>
        </div>
      </div>
    </section>
  );
}
