export const wholeExportTexts = {
  title: 'Your data',
  contents:
    'One zip with the menu, customers, invoices and sales journal as spreadsheets, every record and every photo. It holds no passwords.',
  download: 'Download all data',
} as const;
