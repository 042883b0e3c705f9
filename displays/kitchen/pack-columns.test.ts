import fc from 'fast-check';
import { expect, test } from 'vitest';
import { packColumns } from './pack-columns.ts';

const space = { height: 600, gap: 10, seam: 30 };
const ticket = (name, lines) => [name, { head: 80, lines: Array(lines).fill(60) }];
const outline = (columns) =>
  columns.map((pieces) => pieces.map(({ ticket, from, to }) => `${ticket} ${from}-${to}`));

test('a long ticket flows into the next column, and the next ticket follows it', () => {
  const columns = packColumns([ticket('a', 1), ticket('b', 10), ticket('c', 1)], space);
  expect(outline(columns)).toEqual([
    ['a 0-1', 'b 0-5'],
    ['b 5-10', 'c 0-1'],
  ]);
});

test('a short ticket at the foot of a column moves over in one piece', () => {
  const columns = packColumns([ticket('a', 6), ticket('b', 3)], space);
  expect(outline(columns)).toEqual([['a 0-6'], ['b 0-3']]);
});

const anyTickets = fc
  .array(
    fc.record({
      head: fc.integer({ min: 40, max: 200 }),
      lines: fc.array(fc.integer({ min: 40, max: 900 }), { minLength: 1, maxLength: 30 }),
    }),
  )
  .map((sizes) => sizes.map((size, index) => [index, size]));

test('every line is placed once, in order, and inside its column', () => {
  fc.assert(
    fc.property(anyTickets, (tickets) => {
      const pieces = packColumns(tickets, space).flat();
      const placed = pieces.flatMap(({ ticket, from, to }) =>
        Array.from({ length: to - from }, (_, index) => [ticket, from + index]),
      );
      expect(placed).toEqual(tickets.flatMap(([name, { lines }]) => lines.map((_, index) => [name, index])));
      for (const { ticket, from, to, top, scale } of pieces) {
        const { head, lines } = tickets[ticket][1];
        const frame = (from === 0 ? head : space.seam) + (to < lines.length ? space.seam : 0);
        const drawn = lines.slice(from, to).reduce((sum, line) => sum + line * scale, frame);
        expect(top + drawn).toBeLessThanOrEqual(space.height + 1e-9);
      }
    }),
  );
});

test('a new ticket moves none of those before it', () => {
  fc.assert(
    fc.property(anyTickets, (tickets) => {
      const before = packColumns(tickets.slice(0, -1), space).flat();
      expect(packColumns(tickets, space).flat().slice(0, before.length)).toEqual(before);
    }),
  );
});
