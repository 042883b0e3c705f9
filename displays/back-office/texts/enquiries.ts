export const enquiryTexts = {
  title: 'Class Enquiries',
  lead: 'What guests have asked through your class enquiry form.',
  openForm: 'Open the form',
  show: 'Show',
  shows: { all: 'All', unanswered: 'To answer' },
  none: {
    all: {
      title: 'No enquiries yet',
      text: 'Share the link to your form. Enquiries appear here as they come.',
    },
    unanswered: { title: 'Nothing to answer', text: 'Every enquiry has had its answer.' },
  },
  showing: (count: number, total: number): string => `Showing ${count} of ${total.toLocaleString()}`,
  wanted: (day: string): string => `For ${day}`,
  asked: (time: string): string => `Asked ${time}`,
  answered: 'Answered',
  answeredNamed: (name: string): string => `Answered: ${name}`,
  call: 'Call',
  callNamed: (name: string): string => `Call ${name}`,
  whatsapp: 'WhatsApp',
  whatsappNamed: (name: string): string => `WhatsApp ${name}`,
  noCountry:
    "For WhatsApp buttons, write the store's phone in Settings with its country code and a space, as +44 20…",
  removeTitle: 'Delete Enquiry',
  removeDetail: (name: string): string => `The enquiry from ${name} will be erased.`,
} as const;
