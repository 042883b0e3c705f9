/** Every claim here is one that the README and the benchmarks bear out. */
export const texts = {
  name: 'Servery',
  logIn: 'Log In',
  signUp: 'Sign Up',
  getStarted: 'Get Started',
  menu: 'Menu',
  anchors: { features: 'Features', pricing: 'Pricing', contact: 'Contact' },

  hero: {
    title: 'The restaurant system that',
    stress: 'keeps serving',
    lead: 'Till, kitchen display, order board and back office in one. Put a small computer in the restaurant, and service goes on when the internet does not.',
    more: 'See how it works',
  },

  showcase: {
    choose: 'Screen to show',
    screens: { till: 'Till', kitchen: 'Kitchen', reports: 'Back office' },
  },

  sample: 'Real screens, showing a sample restaurant and sample data.',
  screenshots: {
    till: 'The till: a grid of dishes, and an order of four items ready to pay',
    phone: 'The same till on a phone',
    kitchen: 'The kitchen display: tickets with their timers and notes',
    board: 'The order board: tokens under Preparing and Ready',
    customer: 'The customer display: an order with its tax and total',
    reports: "The back office: a day's revenue, orders and sales by hour",
    reservations: "The back office: a day's reservations",
    menu: 'The back office: menu items with their prices',
  },

  included: {
    label: 'What is included',
    items: {
      tables: 'Dine-in and takeaway',
      qrMenu: 'QR menu',
      booking: 'Online booking',
      website: 'Your own web page',
      invoices: 'Invoices and credit notes',
      customers: 'Customer records',
      pins: 'Staff PINs, with a hub',
      stock: 'Bar stock by the pour',
      drawers: 'Cash drawers, with a hub',
      webhooks: 'Webhooks',
    },
  },

  features: {
    title: 'Built for the middle of the rush',
    lead: 'An order rung at the till is saved and on the kitchen screen at once.',
    items: {
      till: {
        title: 'A till for a queue',
        text: 'One tap adds a dish, and typing searches the menu. Cash offers the likely notes and shows the change in large type.',
      },
      kitchen: {
        title: 'Tickets a cook can read',
        text: 'Oldest first, with timers that turn amber and then red. A note such as “nut allergy” stands out.',
      },
      devices: {
        title: 'On the devices you have',
        text: 'Every screen is a web page. Open it on a tablet, a phone or a PC, with nothing to install.',
      },
      guests: {
        title: 'Pages for your guests',
        text: 'A QR menu that follows your prices, a page for your venue, and booking that offers only times with room.',
      },
      printing: {
        title: 'Printing that speaks up',
        text: 'A hub in the restaurant prints to network ESC/POS printers. When one runs out of paper, the tills say so and its tickets wait.',
      },
      staff: {
        title: 'The right keys for each person',
        text: 'Cashiers, waiters and cooks see what their work needs. Only a manager can cancel an order.',
      },
    },
  },

  offline: {
    eyebrow: 'With a hub',
    title: 'The internet is down.\nLunch is not.',
    lead: 'The hub is a small computer in your restaurant. Tills, screens and printers talk to it over your own network, and it backs itself up. When the line is back, the cloud catches up by itself.',
    diagram:
      'The till, kitchen, board and printer stay connected to the hub while its line to the cloud is down.',
    cloud: 'Cloud',
    line: 'Catches up later',
    hub: 'Your hub',
    serving: 'Serving',
    devices: { till: 'Till', kitchen: 'Kitchen', board: 'Board', printer: 'Printer' },
    figures: [
      { figure: 'Under 0.1 s', text: 'from a tap on Send to the ticket on the kitchen screen' },
      {
        figure: '0 of 20,000',
        text: 'orders lost or doubled in a test of 200 crashes and 1,000 network faults',
      },
      { figure: 'Under 1 s', text: "from a sale at the hub to the cloud's reports" },
    ],
    method:
      'From our own tests, with everything on one two-core computer. The times held for 95 orders in 100; your network adds its own.',
  },

  tour: {
    eyebrow: 'A closer look',
    title: 'A screen for every job',
    cards: {
      till: {
        category: 'Till',
        title: 'Ring it, send it, next guest',
        text: 'Dine-in, takeaway and delivery, with sizes, add-ons and notes. Take payment at once, or keep a table open and add to it. The cart survives a reload, and a double tap on Send makes one order.',
      },
      kitchen: {
        category: 'Kitchen display',
        title: 'Readable from across the pass',
        text: 'A new ticket chimes, and a long one flows into the next column, so no line is hidden. A cancelled item stays, struck through, until a cook has seen it. A screen that loses its connection says so.',
      },
      board: {
        category: 'Order board',
        title: 'Guests see when it is ready',
        text: 'Two columns, Preparing and Ready, and nothing to operate. A token takes the stage with a chime when the kitchen finishes it, and leaves when it is collected.',
      },
      reservations: {
        category: 'Reservations',
        title: 'The whole evening at a glance',
        text: 'See the day as a list or a timeline. The till shows a table as reserved from an hour before its party is due, and as occupied once they are seated.',
      },
      reports: {
        category: 'Reports',
        title: 'Know the day from anywhere',
        text: 'Revenue, tax, top dishes, and sales by hour and by staff member, for a day or a year. Every amount is your invoices less your credit notes, so the figures agree with the paper.',
      },
      customer: {
        category: 'Customer display',
        title: 'The bill, as it is rung',
        text: 'Guests watch their order grow, with its tax and total, then see their change and their token. It clears itself, and never shows a phone number.',
      },
      menu: {
        category: 'Menu',
        title: 'Change a price just once',
        text: 'Photos, categories, variants, add-ons and taxes in one place. A change reaches open tills at once, and leaves past invoices as they were sold.',
      },
    },
  },

  pricing: {
    title: 'One plan, with everything in it',
    lead: 'For one restaurant, however many people and screens it has.',
    plan: 'Servery Cloud',
    terms: 'Paid by card at Stripe. Cancel at any time.',
    free: 'No charge',
    freeTerms: 'Billing is off on this site, so you will not be asked for a card.',
    includes: [
      'Unlimited orders, devices and staff',
      'Till, kitchen, board and customer display',
      'Back office and reports from anywhere',
      'QR menu, online booking and venue page',
      'Sync with a hub in your restaurant',
    ],
    before: 'Before you start',
    questions: [
      {
        question: 'Does it process card payments?',
        answer: 'No. Take cards on your own terminal, and Servery records the payment.',
      },
      {
        question: 'Do I need a hub?',
        answer:
          'Not to begin: the screens also run from this site, over the internet. A hub, on a Linux computer or a Mac of your own, adds network printing, staff PINs and service without internet.',
      },
      {
        question: 'What if the hub itself stops?',
        answer:
          'Tills go on selling, and hand their orders over when it is back. Until then the kitchen gets those orders by hand, and bills that were already open cannot be paid.',
      },
      {
        question: 'Will my printer work?',
        answer:
          'Servery speaks ESC/POS over the network, but has been tested only against a simulated printer. Try yours before you rely on it.',
      },
    ],
  },

  contact: {
    title: 'Talk to us',
    lead: 'Ask about setting up, or about the account you have.',
    email: 'E-mail',
    phone: 'Phone',
    noneTitle: 'Need a hand?',
    none: 'This site has not published an e-mail address or a phone number. If someone set Servery up for you, they are the one to ask.',
    lockedOut: 'Locked out?',
    reset: 'Reset your password',
    newHere: 'New here?',
    register: 'Register your restaurant',
  },
} as const;
