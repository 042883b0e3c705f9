import { servedBy } from '#kit/api/served-by.ts';

export const webhookTexts = {
  title: 'Webhooks',
  lead: 'Tell another program, such as Zapier, Make or n8n, when something happens here.',
  addresses: 'Addresses',
  addressesHint: 'Each is sent a form post. If it does not answer, Servery keeps trying for about a day.',
  events: {
    'order.paid': { title: 'Order paid', hint: "The customer's name and number, the invoice and its total." },
    'reservation.occupied': {
      title: 'Reservation occupied',
      hint: 'The name and number of a party that is seated.',
    },
    'class.enquiry': { title: 'Class enquiry', hint: 'The name, WhatsApp number, date and classes.' },
  },
  on: 'On',
  off: 'Off',
  setUp: 'Set up',
  change: 'Change',
  test: 'Send test',
  named: (action: string, webhook: string): string => `${action}: ${webhook}`,
  address: 'Address',
  addressHint: {
    hub: "On the internet or the restaurant's network. Leave it empty to switch this off.",
    cloud: 'A public address. Leave it empty to switch this off.',
  }[servedBy],
  secret: {
    title: 'Signing secret',
    hint: 'With it, a receiver can check that a post came from you.',
    show: 'Show',
    hide: 'Hide',
    renew: 'Renew',
    renewTitle: 'Renew the secret',
    renewDetail: 'Receivers that check signatures will refuse posts until you give them the new one.',
  },
  log: {
    title: 'Deliveries',
    hint: {
      hub: 'What this hub has sent in the last 7 days. A linked cloud sends, and lists, what is done there.',
      cloud: 'What the cloud has sent in the last 7 days. A linked hub sends, and lists, what is done there.',
    }[servedBy],
    none: { title: 'Nothing sent yet', text: 'Set up an address, then send a test.' },
    event: 'Event',
    isTest: 'Test',
    status: 'Status',
    states: {
      waiting: 'Waiting',
      sending: 'Sending',
      delivered: 'Delivered',
      failed: 'Failed',
      withdrawn: 'Withdrawn',
    },
    next: (time: string): string => `Next try ${time}`,
    attempts: 'Attempts',
    answer: 'Last answer',
    sendAgain: 'Send again',
  },
} as const;
