import type { ImportAsked } from '#shared/api/imports.ts';
import type { MenuPrice } from '#shared/money/money.ts';
import { Refusal } from '#shared/refusal.ts';
import { Prices } from '../cells/prices.ts';
import { readYesOrNo } from '../cells/words.ts';
import { isFilled } from '../file/sheet.ts';
import type { Row, Table } from '../file/table.ts';
import { BadCell, type Findings } from '../findings.ts';
import type { MenuColumns, Shop } from './columns.ts';

/** What each row costs and whether it is for sale, in a file that may say so for several shops. */
export class PriceList {
  readonly figures: Prices;
  private readonly columns: MenuColumns;
  private readonly shops: readonly Shop[];
  private readonly findings: Findings;
  /** The column after the price, if an unquoted 4,50 would leave its 50 where no figure belongs. */
  private readonly spillsInto: number | undefined;

  constructor(
    table: Table,
    columns: MenuColumns,
    asked: ImportAsked & { currency: string },
    findings: Findings,
  ) {
    const { shops, format } = columns;
    this.columns = columns;
    this.findings = findings;
    this.shops = shops.filter(({ name }) => !asked.shop || name === asked.shop);
    if (shops.length > 0 && this.shops.length === 0)
      throw new Refusal(
        400,
        `The file has no shop "${asked.shop}". It has: ${shops.map(({ name }) => name).join(', ')}.`,
      );
    if (shops.length > 1) {
      const choices = shops.map(({ name }) => ({ value: name, label: name }));
      findings.ask({ id: 'shop', text: 'Which shop is this restaurant?', choices });
    }
    const next = (columns.price ?? NaN) + 1;
    const holdsNoFigures =
      table.headers[next] === '' || next === columns.category || next === columns.description;
    this.spillsInto = table.delimiter === ',' && table.headerRow > 0 && holdsNoFigures ? next : undefined;
    const priced = [columns.price, columns.netPrice, ...shops.map(({ price }) => price)];
    // Servery writes a point wherever it parts columns by commas. The others' files may have been saved again.
    const usual =
      format === 'servery' && table.delimiter === ',' && table.rows[0]?.text(columns.id)
        ? 'point'
        : undefined;
    this.figures = new Prices(
      table.rows.flatMap((row) => priced.map((column) => row.cell(column))),
      { currency: asked.currency, answer: asked.decimalMark, usual },
      findings,
    );
  }

  priceOf(row: Row, name: string): MenuPrice {
    const usual = row.cell(this.columns.price);
    const whole = `${usual},${row.text(this.spillsInto)}`;
    if (/^\D?\d+,\d{1,3}(\.\d+)?$/.test(whole))
      throw new BadCell(`Its price seems to be ${whole}, cut in two at the comma. Put quotes around it.`);
    const selling = this.shops.filter((shop) => !/^n/i.test(row.text(shop.forSale)));
    const cells = (selling.length > 0 ? selling : this.shops)
      .map(({ price }) => (isFilled(row.cell(price)) ? row.cell(price) : usual))
      .filter(isFilled);
    const [first, second] = new Set(cells.map((cell) => this.figures.read(cell)));
    if (second === undefined) return first ?? this.figures.read(usual);
    const differ = `Its price differs between shops (${[...new Set(cells)].join(', ')}), and no shop was chosen.`;
    if (!isFilled(usual)) throw new BadCell(differ);
    this.findings.leaveOut(row.number, `${name}: ${differ} It has its default price.`);
    return this.figures.read(usual);
  }

  /** Undefined where the file does not say. */
  isForSale(row: Row): boolean | undefined {
    const inShops = this.shops.flatMap(({ forSale }) => readYesOrNo(row.cell(forSale), 'Available') ?? []);
    const soldOut = readYesOrNo(row.cell(this.columns.soldOut), 'Sold out');
    const said = [
      readYesOrNo(row.cell(this.columns.forSale), 'Available'),
      soldOut === undefined ? undefined : !soldOut,
      inShops.length === 0 ? undefined : inShops.includes(true),
    ].filter((each) => each !== undefined);
    return said.length === 0 ? undefined : !said.includes(false);
  }
}
