import { useEffect, useState, type RefCallback } from 'react';
import type { TicketSize } from './pack-columns.ts';
import type { Ticket } from './tickets.ts';

interface Measuring {
  sized: (readonly [Ticket, TicketSize])[];
  /** To be drawn whole and unseen inside `gauge`. They move to `sized` before the browser paints. */
  unsized: Ticket[];
  gauge: RefCallback<HTMLElement>;
}

function useFontLoads(): number {
  const [loads, setLoads] = useState(0);
  useEffect(() => {
    const count = (): void => setLoads((before) => before + 1);
    document.fonts.addEventListener('loadingdone', count);
    return () => document.fonts.removeEventListener('loadingdone', count);
  }, []);
  return loads;
}

function sizeOf(drawn: Element): TicketSize {
  const lines = Array.from(drawn.querySelectorAll('li'), (line) => line.getBoundingClientRect().height);
  return { head: lines.reduce((rest, line) => rest - line, drawn.getBoundingClientRect().height), lines };
}

/** Measures each ticket once, so that a new one costs the same with sixty open as with none. `look` is all else that sizes depend on. */
export function useTicketSizes(tickets: readonly Ticket[], look: readonly unknown[]): Measuring {
  const setting = [...look, useFontLoads()].join();
  const [known, setKnown] = useState({ setting, sizes: new Map<Ticket, TicketSize>() });

  const sized: Measuring['sized'] = [];
  const unsized: Ticket[] = [];
  for (const ticket of tickets) {
    const size = known.setting === setting && known.sizes.get(ticket);
    if (!size) unsized.push(ticket);
    // Until it is measured again a ticket stands in its old size, so that its buttons keep their focus.
    const standing = size || [...known.sizes].find(([{ key }]) => key === ticket.key)?.[1];
    if (standing) sized.push([ticket, standing]);
  }

  const gauge = (element: HTMLElement | null): void => {
    if (!element || unsized.length === 0) return;
    const sizes = new Map(sized);
    for (const [index, ticket] of unsized.entries()) {
      const drawn = element.children[index];
      if (drawn) sizes.set(ticket, sizeOf(drawn));
    }
    setKnown({ setting, sizes });
  };

  return { sized, unsized, gauge };
}
