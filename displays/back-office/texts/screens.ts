import { servedBy } from '#kit/api/served-by.ts';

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
    lead: {
      hub: "Put the device on the restaurant's network, then scan a code or type its address into the browser. The screen then shows a six-digit code: enter it under Settings, Screens.",
      cloud:
        'On the device, scan a code or type its address into the browser, and sign in. Give a screen that guests can reach a user of its own, with access to that screen alone.',
    }[servedBy],
    code: (screen: string): string => `QR code for ${screen}`,
    codeFailed: "The code couldn't be drawn. Type the address instead.",
    localOnly: 'These addresses work on this computer only',
    loopback: 'The hub was started for this computer only. Start it without --host to let other devices in.',
    cloudOnLoopback: 'To let other devices in, open this page at the public address of the cloud.',
    noNetwork: 'The hub is on no network. Check its cable or Wi-Fi, and the codes will follow.',
    address: "The hub's address",
    byName:
      "Best for a device that stays: the name holds when the hub's number changes. Some Android phones and TVs cannot open it.",
    byNumber: 'Every device can open a number, but the router may one day give the hub another.',
    backOffice: 'Back office',
  },
} as const;
