const counted = (count: number, one: string): string =>
  `${count.toLocaleString()} ${one}${count === 1 ? '' : 's'}`;
const changes = (count: number): string => (count === 0 ? 'None' : counted(count, 'change'));

export const linkFormTexts = {
  url: "The cloud's address",
  urlHint: 'Such as https://cloud.example.com',
  code: 'Link code',
  codeHint: 'In the cloud, open Settings, then Hub, and get a link code.',
  submit: 'Link this hub',
  linking: 'Linking...',
} as const;

/** At the hub. */
export const cloudTexts = {
  title: 'Cloud',
  lead: 'See sales and change the menu from anywhere. The tills never wait for the internet.',
  gives: {
    title: 'What linking gives you',
    sales: {
      title: 'Sales as they happen',
      text: 'Reports, invoices and open orders, on your phone at home.',
    },
    menu: {
      title: 'Changes from anywhere',
      text: 'A price changed in the cloud is on the tills a moment later.',
    },
    copy: {
      title: 'A copy away from the premises',
      text: 'If this computer dies, a new one takes everything back.',
    },
    offline: {
      title: 'No need for the internet',
      text: 'Service goes on without it, and the cloud catches up later.',
    },
  },
  link: {
    title: 'Link this hub',
    hint: 'Register in the cloud first, and leave its menu empty: this restaurant is copied there.',
    again: 'Link again',
    againHint:
      'This hub then becomes the one that sells. Any other hub linked to that account stops selling.',
    adminOnly: 'Only the admin can link this hub. Ask the person who set up this restaurant.',
  },
  states: {
    synced: {
      badge: 'Up to date',
      sign: 'Cloud online',
      text: 'Every sale and change has reached the cloud.',
    },
    sending: {
      badge: 'Sending',
      sign: 'Cloud online',
      text: 'The latest changes are on their way to the cloud.',
    },
    toCloud: {
      badge: 'Copying',
      sign: 'Cloud copying',
      text: 'Your restaurant is being copied to the cloud. Carry on as usual meanwhile.',
    },
    fromCloud: {
      badge: 'Copying',
      sign: 'Cloud copying',
      text: 'Your restaurant is being copied from the cloud to this hub.',
    },
    offline: {
      badge: 'Offline',
      sign: 'Cloud offline',
      text: 'Service goes on as usual. Changes wait here, and are sent by themselves once the cloud can be reached.',
    },
  },
  linked: 'Linked to the cloud',
  address: "The cloud's address",
  lastSynced: 'Last synced',
  never: 'Not yet',
  waiting: 'Waiting to be sent',
  changes,
  relink: 'Link again with a new code',
  howToUnlink: 'To unlink or replace this hub, open Settings, then Hub, in the cloud.',
  former: {
    replaced: {
      title: 'This hub has been replaced',
      text: 'Another hub was linked in its place, so this one sells no more. Open the tills and screens from the new hub. If that was a mistake, link this one again.',
    },
    unlinked: {
      title: 'This hub has been unlinked',
      text: 'It goes on alone, and sells as usual. New sales do not reach the cloud, and changes made there do not reach this hub.',
    },
    revoked: {
      title: 'This hub has been shut out of the cloud',
      text: 'The owner revoked it, as is done when a hub is lost or stolen. It sends and receives nothing. If that was a mistake, get a new link code and link it again.',
    },
  },
  stillSells: 'Its tills go on selling, but their sales stay on this computer.',
  handingIn: (count: number): string =>
    `It still has ${counted(count, 'change')} to hand in. Leave it on and connected to the internet.`,
  health: {
    facts: (lastSynced: string | null, waiting: number): string =>
      `${lastSynced ? `Last synced ${lastSynced}` : 'Not synced yet'} · ` +
      (waiting === 0 ? 'nothing waiting' : `${counted(waiting, 'change')} waiting`),
  },
} as const;

/** At a hub's first run. */
export const fromCloudTexts = {
  open: 'I already have a restaurant in the cloud',
  title: 'Bring your restaurant from the cloud',
  lead: 'Its menu, staff and sales are copied to this hub. If another hub is linked, this one takes its place.',
  newInstead: 'Set up a new restaurant instead',
  filling: {
    title: 'Bringing your restaurant here',
    lead: 'A long history or many photos can take some minutes. Keep the hub on and connected to the internet. You may close this page: the copy goes on.',
    stuck: 'Not finishing? Link again with a new code',
    back: 'Go on waiting',
    progress: 'Copying from the cloud...',
  },
  done: {
    title: 'Your restaurant is here',
    lead: 'Sign in with the email and password that you use in the cloud. Then add your printers and pair your screens in Settings.',
    login: 'Log In',
  },
} as const;

/** In the cloud. */
export const hubTexts = {
  title: 'Hub',
  lead: 'The computer in your restaurant that runs the tills, screens and printers.',
  ownerOnly: 'Only the owner who registered this account can link, replace, unlink or revoke a hub.',
  none: {
    title: 'No hub is linked',
    text: 'Orders are taken here in the cloud, which needs the internet. Link a hub, and service goes on when the line is down.',
    getCode: 'Get a link code',
  },
  code: {
    title: 'Link your hub',
    replacing: 'Link the new hub',
    address: "The cloud's address",
    code: 'Link code',
    timeLeft: (time: string): string => `Works once. ${time} left.`,
    expired: 'This code has run out',
    another: 'Get a new code',
    steps: [
      "On the restaurant's network, open the hub's back office.",
      'On a new hub, choose "I already have a restaurant in the cloud". On one that is in use, open Settings, then Cloud.',
      'Enter the address and the code.',
    ],
    waiting: 'Waiting for the hub. This page will notice by itself.',
    hide: 'Hide the code',
  },
  states: {
    live: { badge: 'Online', text: 'Its sales arrive here as they happen.' },
    catchingUp: {
      badge: 'Catching up',
      text: 'It is sending what the cloud does not have yet. Until that is done, some sales are missing here.',
    },
    filling: {
      badge: 'Copying',
      text: 'The restaurant is being copied to it. Keep it on until that is done.',
    },
    stale: {
      badge: 'Offline',
      text: 'It is switched off, or has no internet. If it is on, service goes on as usual, and both sides catch up when it is back.',
    },
  },
  version: 'Version',
  linkedAt: 'Linked',
  lastHeard: 'Last heard',
  now: 'Just now',
  never: 'Not yet',
  waiting: 'Waiting for the hub',
  changes,
  ways: 'Change your hub',
  replace: {
    label: 'Replace',
    when: 'The computer has died, or you have a new one',
    what: 'A new hub takes the restaurant from the cloud, and sells in its place.',
    title: (name: string): string => `Replace ${name}?`,
    follows: [
      'Nothing changes until a new hub is linked with the code.',
      'The new hub then takes the menu, staff and sales from the cloud. Printers and screens need setting up on it.',
      'The old hub stops selling as soon as it hears of it. If it ever comes online, it hands in any sales that it had not sent.',
    ],
    submit: 'Get a link code',
  },
  unlink: {
    label: 'Unlink',
    when: 'You no longer want the hub and the cloud to sync',
    what: 'The hub goes on alone, and the cloud takes orders again.',
    title: (name: string): string => `Unlink ${name}?`,
    follows: [
      'The hub hands in any sales that it has not sent, then goes on alone.',
      'Its later sales do not come here, and changes made here do not reach it.',
      'The cloud takes orders again.',
    ],
    submit: 'Unlink',
  },
  revoke: {
    label: 'Revoke',
    named: (name: string): string => `Revoke ${name}`,
    when: 'The computer is lost or stolen',
    what: 'It is shut out at once, and can send and read nothing.',
    title: (name: string): string => `Revoke ${name}?`,
    follows: [
      'It can send and read nothing more. Sales on it that have not been sent are not taken.',
      'Everyone but you is signed out of the cloud, and any other admin becomes an ordinary user.',
      "It still holds its copy of your data, so change your staff's passwords and PINs afterwards.",
    ],
    submit: 'Revoke',
  },
  former: {
    title: 'Former hubs',
    standings: { linked: 'Linked', replaced: 'Replaced', unlinked: 'Unlinked', revoked: 'Revoked' },
    served: (from: string, to: string): string =>
      from === to ? `Linked ${from}` : `Linked ${from} to ${to}`,
    lastHeard: (time: string): string => `last heard ${time}`,
    handedIn: 'It has handed in all its sales.',
    notHandedIn:
      'It may hold sales that it has not sent. If it still works, switch it on with the internet, and it hands them in.',
    notTaken: 'Sales that it had not sent are not taken.',
    changePasswords: "Change your staff's passwords and PINs, if you have not yet.",
  },
} as const;

export const freshnessTexts = {
  live: 'Live from the hub',
  catchingUp: 'The hub is still sending its sales, so some are missing here.',
  stale: (time: string | null): string =>
    time ? `Hub last heard ${time}. Later sales are not here yet.` : 'The hub has not been heard from yet.',
  unknown: 'Not live: these figures may be out of date.',
} as const;

export const conflictTexts = {
  title: 'Conflicts to look at',
  hint: 'What the hub and the cloud disagreed about, and what was kept. Put right any that matters, then dismiss it.',
  kinds: {
    editedTwice: 'Changed in both places',
    addedTwice: 'Added in both places',
    bookedTwice: 'Booked twice',
    paidTwice: 'Paid twice',
    twoHubs: 'Two hubs',
    rejected: 'Could not be synced',
  },
  dismiss: 'Dismiss',
  dismissNamed: (message: string): string => `Dismiss: ${message}`,
  count: (count: number): string => `${counted(count, 'conflict')} to look at`,
  between: 'between the hub and the cloud.',
  review: 'Review',
} as const;
