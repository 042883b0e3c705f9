export const listTexts = { number: '#', title: 'Title' } as const;

export const tableTexts = {
  title: 'Store Tables',
  empty: 'No tables yet',
  emptyDetail: 'Add them to take orders and reservations by table. A counter needs none.',
  add: 'Add Table',
  update: 'Update Table',
  delete: 'Delete Table',
  floor: 'Floor',
  floorHint: "Choose one or type a new one. Use '-' for none.",
  noArea: 'No floor',
  seats: 'Seating Capacity',
  seatCount: (seats: number): string => (seats === 1 ? '1 seat' : `${seats} seats`),
  titleHint: "The floor's first letter goes in front: 1 in Garden is G1.",
  savedAs: (title: string): string => `Will be saved as ${title}`,
  reorderFloors: 'Reorder floors',
  reorderTables: (floor: string): string => `Reorder tables: ${floor}`,
} as const;

export const taxTexts = {
  title: 'Tax Setup',
  lead: 'A tax is charged on the menu items that you give it to. What is already sold stays as sold.',
  empty: 'No taxes yet',
  emptyDetail: 'Add one, then choose it on each menu item that bears it.',
  add: 'Add Tax',
  update: 'Update Tax',
  delete: 'Delete Tax',
  deleteDetail: 'Menu items that bear it will no longer be charged it.',
  rate: 'Rate %',
  type: 'Type',
  chooseType: 'Select Tax Type',
  types: { exclusive: 'Exclusive', inclusive: 'Inclusive' },
  typeHint: 'Exclusive is added on top of the menu price. Inclusive is already part of it.',
} as const;

export const paymentTypeTexts = {
  title: 'Payment Types',
  lead: 'The till offers those that are switched on.',
  empty: 'No payment types yet',
  emptyDetail: 'Add the ways in which guests pay, such as cash and card.',
  add: 'Add Payment Type',
  update: 'Update Payment Type',
  delete: 'Delete Payment Type',
  deleteDetail: 'Past payments keep its title.',
  kind: 'Kind',
  kinds: { cash: 'Cash', card: 'Card', other: 'Other' },
  kindFromTitle: 'Tell from the title',
  kindHint: 'For cash, the till asks what was handed over and works out the change.',
  active: 'Active',
  activeNamed: (name: string): string => `${name} is active`,
} as const;
