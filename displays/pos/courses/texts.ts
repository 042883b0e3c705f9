const guests = (count: number): string => `${count} ${count === 1 ? 'guest' : 'guests'}`;

export const texts = {
  course: {
    label: 'Course',
    none: 'Now',
    named: (course: number) => `Course ${course}`,
    atOnce: 'Goes at once',
    held: 'Held',
    hold: 'Hold',
    fire: 'Fire',
    fireCourse: (course: number) => `Fire course ${course}`,
    fireRest: 'Fire held items',
    heldBack: (courses: readonly number[]) => `Held until fired: course ${courses.join(', ')}`,
    stillHeld: 'Some items are still held. Fire or cancel them first.',
  },
  seat: {
    label: 'Seat',
    none: 'Table',
    named: (seat: number) => `Seat ${seat}`,
    change: 'Change seat',
  },
  line: {
    title: 'Move Item',
    move: (title: string) => `Move ${title}`,
  },
  guests: {
    title: 'How many guests?',
    label: 'Guests',
    count: guests,
    change: 'Change guests',
    bad: (most: number) => `Enter a whole number from 1 to ${most}.`,
  },
  ready: {
    label: 'Your food is ready',
    at: (place: string) => `Food ready for ${place}`,
    served: 'Served',
    servedAt: (place: string) => `Served, ${place}`,
  },
} as const;
