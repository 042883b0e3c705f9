import type { ComponentProps, ReactNode } from 'react';
import board from './screenshots/board.webp';
import customer from './screenshots/customer.webp';
import kitchen from './screenshots/kitchen.webp';
import menu from './screenshots/menu.webp';
import phone from './screenshots/phone.webp';
import reports from './screenshots/reports.webp';
import reservations from './screenshots/reservations.webp';
import till from './screenshots/till.webp';
import { texts } from './texts.ts';

const FILES = { board, customer, kitchen, menu, phone, reports, reservations, till };

export type ScreenName = keyof typeof FILES;

export function Screenshot({ of, ...rest }: { of: ScreenName } & ComponentProps<'img'>): ReactNode {
  const width = of === 'phone' ? 390 : 1280;
  return (
    <img loading="lazy" alt={texts.screenshots[of]} width={width} height={800} {...rest} src={FILES[of]} />
  );
}
