const itemCount = (count: number): string => (count === 1 ? '1 item' : `${count} items`);

export const stationTexts = {
  title: 'Stations',
  lead: 'Send each dish to the screen and printer of those who make it.',
  empty: 'One kitchen, one ticket',
  emptyDetail:
    'Every kitchen screen and printer gets the whole order. Add a station, such as Grill or Bar, to share the work out.',
  add: 'Add Station',
  update: 'Rename Station',
  name: 'Name',
  nameHint: 'It heads its tickets, such as Grill or Bar.',
  reorder: 'Reorder stations',
  delete: 'Delete Station',
  deleteDetail: 'Its items will have no station. They still show and print in the kitchen.',
  itemCount,
  expo: 'Expo',
  expoDetail: "Every station's progress, for the pass",
  screen: 'Open on its screen:',
  screenOf: (station: string): string => `Screen address for ${station}`,
  printsAt: (printers: readonly string[]): string => `Prints at ${printers.join(', ')}`,
  routing: {
    title: 'What goes where',
    hint: 'Choose a station for each category. Open one to send an item somewhere else.',
    noMenu: 'Add items under Menu Items, then choose their stations here.',
    allRouted: 'Every item has a station',
    unrouted: (count: number): string => `${itemCount(count)} with no station`,
    unroutedDetail: 'An item with no station is never lost: it still shows and prints in the kitchen.',
    exceptions: (count: number): string => `${count} sent elsewhere`,
    noCategory: 'No category',
    noStation: 'No station',
    asCategory: (station: string | undefined): string =>
      station ? `As category (${station})` : 'No station',
    stationFor: (title: string): string => `Station for ${title}`,
    noPreparation: 'Needs no preparation',
  },
  printer: {
    legend: 'Prints for',
    hint: 'With none switched on, it prints every order whole.',
    deleted: 'A deleted station',
    everything: 'Prints every order whole',
    serves: (stations: readonly string[]): string =>
      stations.length > 0 ? `Prints for ${stations.join(', ')}` : 'Its stations have been deleted',
  },
};
