import { servedBy } from '#kit/api/served-by.ts';
import type { SampleCounts } from '#shared/api/go-live.ts';

const counted = (count: number, one: string, many = `${one}s`): string =>
  `${count.toLocaleString()} ${count === 1 ? one : many}`;

export const goLiveTexts = {
  title: 'Go Live',
  lead: 'Practise as much as you like. Go live once, when you are ready for real guests.',
  soFar: {
    orders: 'Orders so far',
    invoices: 'Invoices',
    total: 'Invoiced',
    days: (first: string, last: string): string => (first === last ? first : `${first} to ${last}`),
    beforeRefunds: 'Before credit notes',
  },
  adminOnly: 'Only the admin can go live',
  adminOnlyDetail: 'Going live can delete every sale so far. Ask the person who set up this restaurant.',
  elsewhere: {
    hubIsLinked: {
      title: 'Go live at the hub',
      text: "The hub keeps the sales, so the practice ones are cleared or kept there. At the restaurant, open the hub's back office, then Settings, then Go Live. The cloud follows.",
    },
    replaced: {
      title: 'Go live at the new hub',
      text: 'Another hub has replaced this one, and keeps the sales now.',
    },
  },
  form: {
    title: 'Ready to open?',
    legend: 'The sales so far',
    clear: 'Go live and clear the practice sales',
    clearDetail:
      'Deletes every order, payment, invoice and credit note, frees the tables and puts poured stock back. Tokens and invoices start again at 1.',
    keep: 'Go live and keep my sales',
    keepDetail: 'Choose this if any sale was to a real guest. Numbering carries on.',
    removeSample: 'Remove the sample data',
    sampleDetail: ({
      menuItems,
      categories,
      taxes,
      diningTables,
      diningAreas,
      testimonials,
    }: SampleCounts): string =>
      `${counted(menuItems, 'menu item')}, ${counted(categories, 'category', 'categories')}, ` +
      `${counted(taxes, 'tax', 'taxes')} and ${counted(diningTables, 'table')}, even those you have edited. ` +
      'Any that your own items, variants or bookings use will stay.' +
      (diningAreas + testimonials > 0
        ? ` The website loses its sample heading, ${counted(diningAreas, 'dining area')} and ${counted(testimonials, 'testimonial')}.`
        : ''),
    backup: 'A backup is taken first. Your own menu, staff, customers and settings stay as they are.',
    noBackup: {
      hub: 'No backup will be taken: this database makes none of its own. Ask whoever runs it for one before you go on.',
      cloud:
        'No backup is taken, so this cannot be undone. Your own menu, staff, customers and settings stay as they are.',
    }[servedBy],
    choose: 'Please choose whether to clear or keep the sales so far.',
    submit: 'Go live',
  },
  confirm: {
    title: 'Go live?',
    once: 'This can be done only once. Afterwards, sales can no longer be cleared.',
    clearTitle: 'Delete every sale so far?',
    warning: (orders: number, invoices: number, total: string, days: string): string =>
      `${counted(orders, 'order')} and ${counted(invoices, 'invoice')} worth ${total} (${days}) will be deleted.`,
    ifReal:
      'If any was a real sale, the law may require you to keep it. Cancel, and choose to keep your sales.',
    type: (phrase: string): string => `Type "${phrase}" to confirm`,
    mistyped: (phrase: string): string => `Please type: ${phrase}`,
    clear: 'Delete and go live',
    sampleToo: 'The sample data will be removed.',
  },
  live: {
    title: 'Your restaurant is live',
    since: 'Live since',
    backup: 'Backup taken just before',
    where: {
      hub: 'It is in the data folder, beside the database, and is listed under Backups.',
      cloud: 'It is at the hub, and is listed under Backups there.',
    }[servedBy],
    noBackup: { hub: 'None: this database makes no backups of its own.', cloud: 'None' }[servedBy],
  },
} as const;
