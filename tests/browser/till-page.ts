import { expect, type Page } from 'playwright/test';

/** Drives the till and its Orders screen as a cashier would. */
export class TillPage {
  readonly page: Page;

  constructor(page: Page) {
    this.page = page;
  }

  get menu() {
    return this.page.getByRole('region', { name: 'Menu' });
  }

  get cart() {
    return this.page.getByRole('region', { name: 'Cart' });
  }

  get lines() {
    return this.cart.getByRole('listitem');
  }

  get sent() {
    return this.dialog('Order sent to Kitchen');
  }

  /** What stands in for `sent` while the hub has not got the order. */
  get held() {
    return this.dialog('Order waiting on this till');
  }

  get waitingBar() {
    return this.page.getByRole('region', { name: 'Waiting orders' });
  }

  async showWaiting() {
    await this.waitingBar.getByRole('button').click();
  }

  waitingOrder(token: string) {
    return this.page.getByRole('listitem', { name: `Token ${token}` });
  }

  dialog(name: string) {
    return this.page.getByRole('dialog', { name, exact: true });
  }

  button(name: string) {
    return this.page.getByRole('button', { name, exact: true });
  }

  tile(title: string) {
    return this.menu.getByRole('listitem').filter({ has: this.page.getByText(title, { exact: true }) });
  }

  /** Resolves once the till has its letter, so that a customer display can follow it. */
  async open(origin = '') {
    await this.page.goto(`${origin}/pos/`);
    await expect(this.page.getByText(/^Till [A-Z]/)).toBeVisible();
  }

  /** For an item with variants or add-ons, give the ones to tick; `[]` takes it as offered. */
  async add(title: string, choices?: string[]) {
    await this.tile(title).click();
    if (!choices) return;
    const dialog = this.dialog('Select Variant & Addons');
    for (const choice of choices) await dialog.getByText(choice, { exact: true }).click();
    await dialog.getByRole('button', { name: /^Add/ }).click();
  }

  async note(title: string, notes: string) {
    await this.button(`Add notes to ${title}`).last().click();
    await this.dialog('Add Notes').getByLabel('Notes').fill(notes);
    await this.button('Save').click();
  }

  async serveAs(type: 'Dine-in' | 'Takeaway' | 'Delivery') {
    await this.button(type).click();
  }

  async showTables() {
    await this.serveAs('Dine-in');
    await this.cart.getByRole('button', { name: /^(Select )?Table/ }).click();
  }

  table(title: string) {
    return this.dialog('Select Table')
      .getByRole('button')
      .filter({ has: this.page.getByText(title, { exact: true }) });
  }

  async chooseTable(title: string) {
    await this.showTables();
    await this.table(title).click();
  }

  /** Give a name for a number that the restaurant does not know yet. */
  async chooseCustomer(phone: string, newName?: string) {
    await this.cart.getByRole('button', { name: /^Customer/ }).click();
    const dialog = this.dialog('Search Customer');
    await dialog.getByLabel('Phone').fill(phone);
    await this.button('Search').click();
    if (newName) {
      await dialog.getByLabel('Name').fill(newName);
      await this.button('Add Customer').click();
    }
    await expect(dialog).toBeHidden();
  }

  async startPaying() {
    await this.button('Pay & Send').click();
  }

  get collectButton() {
    return this.page.getByRole('button', { name: /^Collect .* & Send$/ });
  }

  /** Exact cash unless an amount is given. Resolves to the token. */
  async payCash(received?: string) {
    await this.startPaying();
    if (received) await this.page.getByLabel('Cash received').fill(received);
    await this.collectButton.click();
    return this.token();
  }

  /** Sends the cart unpaid. Resolves to the token. */
  async send() {
    await this.button('Send to Kitchen').click();
    await this.dialog('Send order to Kitchen').getByRole('button', { name: 'Send to Kitchen' }).click();
    return this.token();
  }

  token() {
    return this.sent
      .or(this.held)
      .getByText(/^Token/)
      .locator('strong')
      .innerText();
  }

  readyToken(token: string) {
    return this.page.getByRole('button', { name: `Token ${token}, Collected` });
  }

  async collect(token: string) {
    await this.readyToken(token).click();
  }

  async goToOrders() {
    await this.page.getByRole('link', { name: 'Table Orders' }).click();
  }

  async goToTill() {
    await this.page.getByRole('link', { name: 'Point of Sale' }).click();
  }

  /** On Orders. The name is as "Table G1" or "Token 7". */
  card(name: string) {
    return this.page.getByRole('article', { name, exact: true });
  }

  async cardAction(name: string, action: string) {
    await this.button(`Actions for ${name}`).click();
    await this.page.getByRole('menuitem', { name: action, exact: true }).click();
  }

  /** On Orders. Marks whatever is still out as delivered, and pays in cash. */
  async payAndComplete(name: string, received?: string) {
    await this.cardAction(name, 'Pay & Complete');
    const dialog = this.dialog('Pay & Complete Order');
    const pay = dialog.getByRole('button', { name: /^Pay .* & Complete$/ });
    if (await pay.isDisabled()) await this.button('Mark all delivered').click();
    if (received) await dialog.getByLabel('Cash received').fill(received);
    await pay.click();
    await this.dialog('Payment received').getByRole('button', { name: 'Done' }).click();
  }
}
