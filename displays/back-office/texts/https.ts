const WHO = 'Servery hub';

export const httpsTexts = {
  link: 'Install the till on a tablet',
  title: 'Install the till on this device',
  lead: 'Over a secure connection the till gets its own icon, fills the screen, and opens even while the hub is off. Each device is set up once.',
  screens: 'All screens',
  noHttps: 'This hub has no secure connection',
  noHttpsDetail: 'The demo runs without one. Open this page on your own hub.',
  step: (number: number, title: string): string => `${number}. ${title}`,
  download: {
    title: "Download the hub's certificate",
    detail:
      "It lets this device recognise the hub. It is good only for addresses inside a private network, so it can't be used to pose as a bank or any other site on the internet.",
    button: 'Download Certificate',
    name: 'Name',
    fingerprint: 'SHA-256 fingerprint',
    compare:
      'The hub prints its fingerprint when it starts. Compare that with the one your device shows for the certificate. If they differ, remove the certificate.',
  },
  trust: { title: 'Tell this device to trust it', device: 'Kind of device' },
  check: {
    title: 'Check that it worked',
    checking: 'Checking…',
    trusted: 'This device has a secure connection to the hub.',
    untrusted: 'This device does not trust the hub yet.',
    untrustedDetail: (origin: string): string =>
      `If you have done the steps above, close the browser and open it again. Check too that this device's date is right, and that no firewall blocks ${origin}.`,
    ownersFailed: 'This device cannot make a secure connection to the hub.',
    ownersFailedDetail: (origin: string): string =>
      `Check that ${origin} leads to the hub on this network, and that its certificate has not expired.`,
    hubAway: "The hub isn't answering.",
    hubAwayDetail: "Check that it is switched on, and that this device is on the restaurant's network.",
    again: 'Check Again',
  },
  till: {
    title: 'Open the till and install it',
    waiting: 'Waiting orders stay at the old address',
    waitingDetail:
      'If this device is a till already, open it as usual first. Finish the cart, and see that Waiting orders is empty. The secure till starts as a new till, and cannot see them.',
    oldTill: 'Open the till at the old address',
    button: 'Open the Secure Till',
    notYet: 'The way to the till appears here once the check has passed.',
    byNumber:
      "An installed till keeps to this address, so ask your router to give the hub the same one always (a 'DHCP reservation').",
  },
  devices: {
    ipad: {
      label: 'iPad, iPhone',
      steps: [
        'Download it in Safari, and tap Allow.',
        'Open Settings and tap Profile Downloaded. More Details shows the fingerprint. Tap Install.',
        `Go to General → About → Certificate Trust Settings, and switch on ${WHO}. It does not work without this.`,
      ],
      install: 'In Safari, tap Share, then Add to Home Screen. Sign in or pair from the new icon.',
    },
    android: {
      label: 'Android',
      steps: [
        'Open Settings and search for “CA certificate”. It is under Security → Encryption & credentials → Install a certificate.',
        'Tap Install anyway, and choose the file in Downloads. Android may ask you to set a screen lock.',
        `Trusted credentials → User → ${WHO} shows the fingerprint.`,
      ],
      install: "In Chrome's menu, tap Add to Home screen, then Install.",
    },
    windows: {
      label: 'Windows',
      steps: [
        'For the fingerprint, open a terminal in Downloads and run: certutil -hashfile servery-hub.crt SHA256',
        'Open the file, and choose Install Certificate, then Current User.',
        'Choose “Place all certificates in the following store”, then Trusted Root Certification Authorities, and finish.',
      ],
      install: 'In Edge or Chrome, click the install icon at the end of the address bar.',
    },
    mac: {
      label: 'macOS',
      steps: [
        'Open the file, and add it to the login keychain.',
        `In Keychain Access, double-click ${WHO}. The fingerprint is at the end of Details.`,
        'Under Trust, set Secure Sockets Layer (SSL) to Always Trust, and close the window.',
      ],
      install: 'In Safari, choose File → Add to Dock. In Chrome, click the install icon in the address bar.',
    },
    linux: {
      label: 'Linux, ChromeOS',
      steps: [
        'In Chrome, go to chrome://certificate-manager and choose Installed by you. In older versions, go to chrome://settings/certificates and choose Authorities.',
        'Import the file as a trusted certificate, for identifying websites.',
        `View ${WHO} in the list to see the fingerprint.`,
      ],
      install: 'In Chrome, click the install icon at the end of the address bar.',
    },
  },
} as const;
