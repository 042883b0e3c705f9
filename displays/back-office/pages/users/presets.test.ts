import { expect, test } from 'vitest';
import { SCOPES } from '#shared/access/scopes.ts';
import { presetsFor, SCOPE_GROUPS, suggestDesignation } from './presets.ts';

test('every scope can be ticked, in one group only', () => {
  expect(SCOPE_GROUPS.flatMap((group) => group.scopes).sort()).toEqual([...SCOPES].sort());
});

test('nobody is offered a preset that they may not grant', () => {
  const offered = (editor: Parameters<typeof presetsFor>[0]) =>
    presetsFor(editor).map((each) => each.designation);
  expect(offered({ role: 'admin', designation: null, scopes: [] })).toEqual([
    'Cashier',
    'Waiter',
    'Cook',
    'Manager',
  ]);
  expect(offered({ role: 'user', designation: null, scopes: SCOPES })).toEqual(['Cashier', 'Waiter', 'Cook']);
  expect(offered({ role: 'user', designation: 'Manager', scopes: ['SETTINGS', 'KITCHEN'] })).toEqual([
    'Cook',
  ]);
});

test('changing the preset from manager to cook takes the title away, but never one that was typed', () => {
  const cook = { designation: 'Cook', scopes: [] };
  expect(['', 'Manager', 'Head chef'].map((title) => suggestDesignation(cook, title))).toEqual([
    'Cook',
    'Cook',
    'Head chef',
  ]);
});
