export const texts = {
  eyebrow: 'Class enquiry',
  title: 'Join us for a class',
  lead: 'Tell us what you would like to try, and when. We will answer on WhatsApp.',
  classes: 'Class Type',
  classesHint: 'Choose one or more',
  name: 'Full Name',
  number: 'WhatsApp Number',
  numberHint: (digits: number | 'any'): string =>
    digits === 'any' ? 'From abroad, begin with + and your country code.' : `${digits} digits`,
  date: 'Date',
  send: 'Submit',
  sending: 'Please wait...',
  closed: 'Enquiries are closed',
  call: (phone: string): string => `Call ${phone}`,
} as const;
