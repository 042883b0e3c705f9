export const storeTexts = {
  title: 'Store Details',
  identity: {
    title: 'Your restaurant',
    hint: 'Guests see these on their receipts.',
    logo: 'Logo',
    name: 'Store Name',
    address: 'Address',
    phone: 'Phone',
    email: 'Email',
    taxNumber: 'Tax Number',
    taxNumberHint: 'Such as a VAT or GST number. Every receipt shows it.',
  },
  region: {
    title: 'Money and time',
    currencyHint: (figure: number, price: string): string =>
      `The menu's figures are kept, not converted: ${figure} reads ${price}. Past sales stay as sold.`,
    dayStart: 'The day starts at',
    dayStartHint: 'Sales before this time count for the day before. Tokens start again then.',
  },
  service: {
    title: 'Service',
    hint: 'The till takes both kinds of order. This decides how a new one starts.',
    phoneDigits: 'Digits in a phone number',
    phoneDigitsHint: "Catches a customer's number that was typed short. Spaces and dashes are not counted.",
    anyDigits: 'Any',
    noKitchen: 'No kitchen',
    noKitchenHint: 'For a bar or a stall: every item is ready as soon as it is rung up.',
  },
  timers: {
    title: 'Kitchen and order board',
    hint: 'In minutes.',
    amber: 'A ticket turns amber after',
    red: 'A ticket turns red after',
    board: 'A ready token shows for',
  },
  qr: {
    title: 'QR menu',
    enable: 'Enable QR Menu',
    enableHint: 'Guests scan the code to read your menu on their phones. It follows every change you make.',
    unsaved: 'Save to switch the menu on.',
    open: 'Open the menu',
    reach: {
      anywhere: 'This code works anywhere, on Wi-Fi or mobile data.',
      wifi: "This code works only on the restaurant's own Wi-Fi, and only while the hub keeps this address. For one that works anywhere, link the hub to the cloud before you print.",
      computer:
        "Do not print this code: its address works on this computer only, so no guest's phone can open it.",
    },
    code: 'QR code of the menu',
    download: 'Download QR Code',
    fileName: 'menu-qr-code.png',
    failed: "The QR code couldn't be drawn. Please try again.",
  },
} as const;
