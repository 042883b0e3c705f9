export const texts = {
  looking: 'Looking for the hub',
  startsByItself: 'This screen starts by itself as soon as it is found.',
  pairedWith: 'Paired with',
  lookingAt: 'Looking at',
  hints: {
    noNetwork: {
      title: 'This screen is not on a network',
      steps: [
        'Plug in its network cable, or connect it to the Wi-Fi.',
        'Check that the router is switched on.',
      ],
    },
    noAnswer: {
      title: 'No hub is answering',
      steps: [
        'Check that the hub is switched on and its network cable is in.',
        'Put this screen on the same network as the hub, not on the guest Wi-Fi.',
        'In the router, turn off “client isolation” or “AP isolation”.',
      ],
    },
    notRunning: {
      title: 'The hub on this computer is not running',
      steps: [
        'After an upgrade or a power cut, give it a few minutes.',
        'If it stays away, restart this computer.',
      ],
    },
    otherHub: {
      title: 'A hub is answering, but it is not this screen’s',
      steps: [
        'Check that your own hub is switched on, and on the same network.',
        'If it was replaced, restore a backup on the new one, and this screen will know it.',
      ],
    },
  },

  choose: 'Which hub is yours?',
  chooseHow: 'There is more than one on this network. Tap yours, or use the arrow keys and Enter.',

  forget: 'Forget this hub…',
  forgetTitle: 'Forget this hub?',
  forgetMeans:
    'Do this only if the hub is gone for good. A manager will have to pair this screen again before it shows anything.',
  keepLooking: 'Keep looking',
  forgetNow: 'Forget the hub',
  noAnswer: 'That did not work. Please try again.',
};
