import { expect, test } from 'vitest';
import { PinGuesses } from './pin-guesses.ts';

function keypad() {
  let now = 0;
  const guesses = new PinGuesses(() => now);
  const enter = (name: string, isRight: boolean, till = 'A') =>
    guesses
      .attempt(name, till, () => Promise.resolve(isRight))
      .then(String, (error: Error) => error.message.replace('Too many wrong PINs. Try again in ', ''));
  const miss = (name: string, times: number, till?: string) =>
    Promise.all(Array.from({ length: times }, () => enter(name, false, till)));
  return { enter, miss, pass: (seconds: number) => (now += seconds * 1000) };
}

test('a burst of guesses gets five answers, and the name then waits at every till', async () => {
  const { enter, miss } = keypad();
  expect((await miss('Asha', 20)).filter((answer) => answer === 'false')).toHaveLength(5);
  expect(await enter('Asha', true, 'B')).toBe('30 seconds.');
});

test('the wait doubles up to a quarter of an hour, and the right PIN ends it', async () => {
  const { enter, miss, pass } = keypad();
  await miss('Asha', 4);
  const waits = [];
  for (let round = 0; round < 7; round++) {
    waits.push((await miss('Asha', 2))[1]);
    pass(900);
  }
  expect(waits.join(' ')).toBe(
    '30 seconds. 60 seconds. 2 minutes. 4 minutes. 8 minutes. 15 minutes. 15 minutes.',
  );
  expect(await enter('Asha', true)).toBe('true');
  expect(await miss('Asha', 2)).toEqual(['false', 'false']);
});

test('at a till where name after name is tried each gets one guess, and the right PIN still opens it', async () => {
  const { enter, miss, pass } = keypad();
  for (const name of ['Asha', 'Ben', 'Carla']) await miss(name, 4);

  expect(await miss('Dev', 2)).toEqual(['false', '30 seconds.']);
  expect(await enter('Eli', true)).toBe('true');
  expect(await miss('Farah', 2, 'B')).toEqual(['false', 'false']);
  pass(600);
  expect(await miss('Eli', 2)).toEqual(['false', 'false']);
});

test('a clock that is put back does not lengthen a wait', async () => {
  const { enter, miss, pass } = keypad();
  await miss('Asha', 5);
  pass(-3600);
  expect(await enter('Asha', true)).toBe('true');
});
