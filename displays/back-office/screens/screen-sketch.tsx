import type { ReactNode } from 'react';
import type { ScreenName } from './screen-list.ts';

type Colour =
  | 'surface'
  | 'sunken'
  | 'line'
  | 'line-strong'
  | 'accent'
  | 'accent-soft'
  | 'good'
  | 'good-soft'
  | 'warn-soft'
  | 'bad-soft';
type Block = [x: number, y: number, width: number, height: number, colour: Colour];
type Dish = [x: number, y: number, width: number, slug: string];

function lines(x: number, y: number, widths: number[]): Block[] {
  return widths.map((width, row) => [x, y + row * 11, width, 4, 'line']);
}

function ticket(x: number, head: Colour, widths: number[]): Block[] {
  const foot = 40 + widths.length * 11;
  return [
    [x, 10, 68, foot + 10, 'sunken'],
    [x, 10, 68, 20, head],
    [x + 6, 17, 20, 6, 'line-strong'],
    ...widths.map((width, row): Block => [x + 6, 38 + row * 11, width, 4, 'line-strong']),
    [x + 6, foot + 2, 56, 12, 'accent'],
  ];
}

function orderRow(y: number, state: Colour): Block[] {
  return [
    [10, y, 26, 26, 'accent-soft'],
    [17, y + 10, 12, 6, 'accent'],
    ...lines(44, y + 5, [92, 58]),
    [186, y + 7, 44, 12, state],
  ];
}

function tokens(x: number, count: number, ground: Colour, ink: Colour): Block[] {
  return Array.from({ length: count }, (_, index): Block[] => {
    const [left, top] = [x + (index % 2) * 54, 28 + Math.floor(index / 2) * 34];
    return [
      [left, top, 48, 28, ground],
      [left + 14, top + 10, 20, 8, ink],
    ];
  }).flat();
}

const TILL_DISHES = [
  'cheeseburger',
  'margherita-pizza',
  'greek-salad',
  'cappuccino',
  'ice-cream',
  'french-fries',
  'beef-tacos',
  'mojito',
  'chicken-ramen',
];

const SKETCHES: Record<ScreenName | 'connect', { blocks: Block[]; dishes?: Dish[] }> = {
  till: {
    blocks: [
      ...lines(168, 14, [62, 44, 54, 36]),
      [168, 88, 62, 6, 'line-strong'],
      [168, 102, 62, 20, 'accent'],
    ],
    dishes: TILL_DISHES.map((slug, index) => [
      10 + (index % 3) * 50,
      10 + Math.floor(index / 3) * 39,
      45,
      slug,
    ]),
  },
  orders: { blocks: [...orderRow(14, 'good-soft'), ...orderRow(52, 'warn-soft'), ...orderRow(90, 'sunken')] },
  kitchen: {
    blocks: [
      ...ticket(10, 'bad-soft', [48, 34, 42, 28]),
      ...ticket(86, 'warn-soft', [40, 52]),
      ...ticket(162, 'line', [50, 30, 44]),
    ],
  },
  board: {
    blocks: [
      [10, 12, 50, 6, 'line-strong'],
      [128, 12, 36, 6, 'good'],
      ...tokens(10, 5, 'sunken', 'line-strong'),
      ...tokens(128, 3, 'good-soft', 'good'),
    ],
  },
  customer: {
    blocks: [
      ...lines(146, 22, [84, 60, 72, 48]),
      [146, 86, 84, 28, 'accent-soft'],
      [184, 95, 38, 10, 'accent'],
    ],
    dishes: [[10, 19, 126, 'pancakes']],
  },
  connect: {
    blocks: [
      ...[
        [78, 24],
        [130, 24],
        [78, 76],
      ].flatMap(([x = 0, y = 0]): Block[] => [
        [x, y, 32, 32, 'accent'],
        [x + 5, y + 5, 22, 22, 'surface'],
        [x + 10, y + 10, 12, 12, 'accent'],
      ]),
      [116, 24, 8, 20, 'line-strong'],
      [78, 62, 20, 8, 'line-strong'],
      [104, 62, 20, 8, 'line-strong'],
      [142, 62, 20, 8, 'line-strong'],
      [116, 88, 8, 20, 'line-strong'],
      [130, 76, 14, 14, 'line-strong'],
      [148, 94, 14, 14, 'line-strong'],
    ],
  },
};

/** A screen in miniature, so that it can be picked out without reading. */
export function ScreenSketch({ of }: { of: keyof typeof SKETCHES }): ReactNode {
  const { blocks, dishes = [] } = SKETCHES[of];
  return (
    <svg viewBox="0 0 240 132" aria-hidden>
      {blocks.map(([x, y, width, height, colour], index) => (
        <rect
          key={index}
          {...{ x, y, width, height }}
          rx={Math.min(4, height / 2)}
          fill={`var(--${colour})`}
        />
      ))}
      {dishes.map(([x, y, width, slug]) => (
        <image key={slug} {...{ x, y, width }} height={width * 0.75} href={`/sample/${slug}.svg`} />
      ))}
    </svg>
  );
}
