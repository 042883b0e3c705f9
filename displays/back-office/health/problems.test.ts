import { expect, test } from 'vitest';
import { problemsOf } from './problems.ts';

const till = { kind: 'till', connected: true } as const;
const kitchen = { kind: 'kitchen', connected: true } as const;
const gone = { connected: false };

test('a kitchen screen that has gone is a problem only while a till is on and no other has taken its place', () => {
  expect(problemsOf([], [], [till, { ...kitchen, ...gone }])).toMatchObject([{ remedy: 'screens' }]);
  expect(problemsOf([], [], [till, kitchen, { ...kitchen, ...gone }])).toEqual([]);
  expect(
    problemsOf(
      [],
      [],
      [
        { ...till, ...gone },
        { ...kitchen, ...gone },
      ],
    ),
  ).toEqual([]);
  expect(problemsOf([], [], [till])).toEqual([]);
});

test('a printer that holds up tickets comes before one that is merely off, or has set a job aside', () => {
  const off = { status: 'offline', problem: null, unprintable: 0, warning: null } as const;
  const printers = [
    { ...off, id: '1', title: 'Bar', queued: 0 },
    { ...off, id: '2', title: 'Grill', queued: 2 },
    { ...off, id: '3', title: 'New', status: 'unknown', queued: 0 } as const,
    { ...off, id: '4', title: 'Pass', status: 'online', queued: 1, unprintable: 1 } as const,
  ];
  expect(problemsOf([], printers, []).map(({ title, level }) => [title, level])).toEqual([
    ['Grill', 'urgent'],
    ['Bar', 'warning'],
    ['Pass', 'warning'],
  ]);
});
