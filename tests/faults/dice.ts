import { createHash } from 'node:crypto';

/** Chance that repeats. Each purpose has its own stream, so one does not shift another's rolls. */
export class Dice {
  private readonly name: string;
  private rolls = 0;

  constructor(seed: number, purpose: string) {
    this.name = `${seed} ${purpose}`;
  }

  /** Both ends included. */
  between(least: number, most: number): number {
    const roll = createHash('sha256')
      .update(`${this.name} ${this.rolls++}`)
      .digest()
      .readUInt32BE();
    return least + (roll % (most - least + 1));
  }

  percent(chance: number): boolean {
    return this.between(1, 100) <= chance;
  }

  pick<Choice>(choices: readonly Choice[]): Choice {
    const choice = choices[this.between(0, choices.length - 1)];
    if (choice === undefined) throw new Error('There is nothing to pick from.');
    return choice;
  }
}
