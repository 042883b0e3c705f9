import type { ReactNode } from 'react';
import { buttonLook } from '#kit/ui/button-look.ts';
import type { HouseRules } from '#shared/house-rules.ts';
import { SteadyButton } from './steady-button.tsx';
import { bump, callOut, canCall, linesAt, rushStep, switchRush } from './steps.ts';
import { taps } from './taps.ts';
import { texts } from './texts.ts';
import type { Ticket } from './tickets.ts';
import styles from './ticket.module.css';

interface TicketToolsProps {
  ticket: Ticket;
  rules: HouseRules;
  /** Where on the screen the ticket is. */
  spot: string;
}

function Tools({ ticket, rules, spot }: TicketToolsProps): ReactNode {
  // What the buttons offer depends on the taps that are waiting.
  taps.useTaps();
  const toMake = linesAt(ticket, 'start', 'complete');
  const calls = ticket.toCall && (toMake.length === 0 || !rules.kitchenTools);
  const idle = ticket.leaving || (calls ? !canCall(ticket) : toMake.length === 0);
  const rush = rushStep(ticket);
  return (
    <div className={styles.tools}>
      {rules.kitchenTools && (
        <SteadyButton
          className={buttonLook({})}
          stance={`${spot} ${rush}`}
          busy={false}
          disabled={ticket.leaving}
          onTap={() => switchRush(ticket)}
        >
          {texts[rush]}
        </SteadyButton>
      )}
      <SteadyButton
        className={buttonLook({ tone: calls && !idle ? 'primary' : 'plain' })}
        // A dish that has just joined the ticket is not bumped unseen.
        stance={`${spot} ${calls} ${toMake.length}`}
        busy={false}
        disabled={idle}
        onTap={() => (calls ? callOut(ticket) : bump(ticket))}
      >
        {calls ? texts.call : texts.bump}
      </SteadyButton>
    </div>
  );
}

/** The buttons for a whole ticket. At the expo Bump becomes Call once everything is made. */
export function TicketTools(props: TicketToolsProps): ReactNode {
  const { ticket, rules } = props;
  return (rules.kitchenTools || ticket.toCall) && <Tools {...props} />;
}
