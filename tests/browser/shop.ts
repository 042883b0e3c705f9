import { Owner, type Dish } from '../support/owner.ts';

/** A dish's title, or a cart line with a `title` in place of its id. */
type Wanted = string | ({ title: string } & Record<string, unknown>);

/** The restaurant behind the screen under test, played by its owner, with dishes and tables known by their titles. */
export class Shop extends Owner {
  /** Of every dish, variant, add-on and table so far. */
  readonly ids: Record<string, string> = {};

  constructor({ url, cookie }: Owner) {
    super(url);
    this.cookie = cookie;
  }

  settings(settings: object) {
    return this.post('/settings/store-setting', settings);
  }

  async dish(title: string, price = 5, more: Partial<Dish> = {}) {
    const { id, options } = await this.addItem({ title, price, ...more });
    Object.assign(this.ids, options, { [title]: id });
    return id;
  }

  async table(title: string, floor: string) {
    return (this.ids[title] = await this.addTable(title, floor));
  }

  /** Resolves to the stored order. A dish is put on the menu when it is first ordered. */
  async order(wanted: Wanted[], details?: object) {
    const lines = [];
    for (const line of wanted) {
      const { title, ...rest } = typeof line === 'string' ? { title: line } : line;
      lines.push({ id: this.ids[title] ?? (await this.dish(title)), ...rest });
    }
    return this.openOrder((await this.send(lines, details)).orderId);
  }

  finish(order: { id: string }) {
    return this.setItems(order.id, 'completed');
  }
}
