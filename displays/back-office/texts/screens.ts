export const screenTexts = {
  till: { title: 'Till', detail: 'Ring up orders and take payment.' },
  orders: { title: 'Orders', detail: 'Follow open orders and settle tables.' },
  kitchen: { title: 'Kitchen', detail: 'Live tickets and timers for the cooks.' },
  board: { title: 'Order board', detail: 'Tells guests when their number is ready.' },
  customer: { title: 'Customer display', detail: 'Shows the guest their order as it is rung.' },
  yours: 'Your screens',
  none: 'No screens yet',
  noneDetail: 'Ask the owner or an admin to give your account access to one.',
  connect: {
    linkDetail: 'Open a screen on a tablet, phone or TV with a QR code.',
    title: 'Connect a device',
    lead: "Put the device on the restaurant's network, then scan a code or type its address into the browser.",
    code: (screen: string): string => `QR code for ${screen}`,
    codeFailed: "The code couldn't be drawn. Type the address instead.",
    localOnly: 'These addresses work on this computer only',
    localOnlyDetail: (host: string): string =>
      `You opened this page at ${host}, which other devices cannot use. Open it at the network address that Servery showed when it started, and the codes will follow.`,
    backOffice: 'Back office',
  },
} as const;
