import type { TaxRow } from '#core/db/tables.ts';
import { inSteps } from '#core/in-steps.ts';
import { taxView } from '#restaurant/menu/read-menu.ts';
import type { ImportAsked } from '#shared/api/imports.ts';
import { scaled } from '#shared/money/money.ts';
import { RATE_DECIMALS } from '#shared/money/pricing.ts';
import { keyOf } from '../cells/words.ts';
import type { Findings } from '../findings.ts';
import type { Plan } from '../plan.ts';
import { taxesOf, type Dish } from './dish.ts';
import { endOf } from './shelf.ts';
import { describeTax, describeTaxes, type NamedTax } from './tax-words.ts';

const TYPES = { included: 'inclusive', added: 'exclusive' } as const;
const CHOICES = [
  { value: 'included', label: 'Tax is included in the prices' },
  { value: 'added', label: 'Tax is added at the till' },
];

/** Finds the restaurant's tax for each that a file names, and adds those that it says enough about. */
export class TaxBook {
  private readonly known: TaxRow[];
  private readonly byId: Map<string, TaxRow>;
  /** By a tax's words. */
  private readonly settled = new Map<string, TaxRow[]>();
  private readonly place: ReturnType<typeof endOf>;
  private readonly answer: ImportAsked['taxes'];
  private readonly plan: Plan;
  private readonly findings: Findings;

  constructor(known: readonly TaxRow[], answer: ImportAsked['taxes'], plan: Plan, findings: Findings) {
    this.known = [...known];
    this.byId = new Map(known.map((tax) => [tax.id, tax]));
    this.place = endOf(known);
    this.answer = answer;
    this.plan = plan;
    this.findings = findings;
  }

  /** The most fully described first, so that "VAT" finds the tax that another row makes of "VAT 10% included". */
  async meet(dishes: readonly Dish[]): Promise<void> {
    for (const part of ['type', 'rate'] as const)
      for await (const step of inSteps(dishes))
        for (const dish of step)
          for (const tax of taxesOf(dish)) if (tax.title && tax[part] !== undefined) this.find(tax, dish.row);
  }

  /** Undefined to leave an item's list as it is: the file says nothing, too little, or the same. */
  idsOf(
    named: readonly NamedTax[] | undefined,
    row: number,
    before: readonly string[] | null,
  ): string[] | undefined {
    if (!named) return undefined;
    const ids = named.map((tax) => {
      const fitting = this.find(tax, row);
      return (fitting.find(({ id }) => before?.includes(id)) ?? fitting[0])?.id;
    });
    const found = new Set(ids.filter((id) => id !== undefined));
    const held = before?.filter((id) => this.byId.has(id));
    const isSame = held?.length === found.size && held.every((id) => found.has(id));
    return isSame || (ids.includes(undefined) && held?.length !== 0) ? undefined : [...found];
  }

  describe(ids: readonly string[] | null): string {
    return ids ? describeTaxes(ids.flatMap((id) => this.byId.get(id) ?? []).map(taxView)) : 'as usual';
  }

  private find(named: NamedTax, row: number): TaxRow[] {
    const key = keyOf(describeTax(named));
    const fitting = this.settled.get(key) ?? this.settle(named, row);
    this.settled.set(key, fitting);
    return fitting;
  }

  private settle(named: NamedTax, row: number): TaxRow[] {
    const { title, rate } = named;
    const fits = (tax: TaxRow): boolean =>
      (title === undefined || keyOf(title) === keyOf(tax.title)) &&
      (rate === undefined || rate === taxView(tax).rate);
    const alike = this.known.filter(fits);
    const isOneTax = new Set(alike.map((tax) => `${tax.rateThousandths} ${tax.type}`)).size === 1;
    if (!named.type && isOneTax && (title || !this.answer)) return alike;

    const leaveOut = (why: string): [] => {
      this.findings.leaveOut(
        row,
        `The tax "${describeTax(named)}" was left out, here and on later rows: ${why}`,
      );
      return [];
    };
    if (rate === undefined) return leaveOut('the file does not give its rate.');
    if (!named.type)
      this.findings.ask({ id: 'taxes', text: "Do the file's prices include tax?", choices: CHOICES });
    const type = named.type ?? (this.answer && TYPES[this.answer]);
    if (!type) return leaveOut('the file does not say whether prices include it.');
    const same = alike.filter((tax) => tax.type === type);
    if (same.length > 0) return same;

    const tax = {
      ...this.place(title ?? `Tax ${rate}%`),
      rateThousandths: scaled(rate, RATE_DECIMALS),
      type,
    };
    this.plan.add('taxes', tax);
    this.known.push(tax);
    this.byId.set(tax.id, tax);
    this.findings.remark(`A new tax: ${this.describe([tax.id])}.`);
    return [tax];
  }
}
