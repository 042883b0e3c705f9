import type { Allergen } from '#shared/allergens.ts';

export const SAMPLE_TAXES = {
  added: { title: 'Sample sales tax', rateThousandths: 5000, type: 'exclusive' },
  included: { title: 'Sample VAT', rateThousandths: 10_000, type: 'inclusive' },
} as const;

/** Prices by title. Every price here is in whole and half dollars. */
type Options = Record<string, number>;

export interface SampleItem {
  title: string;
  price: number;
  variants?: Options;
  addons?: Options;
  allergens?: Allergen[];
  noPreparation?: true;
}

export function pictureOf({ title }: SampleItem): string {
  return `/sample/${title.toLowerCase().replaceAll(' ', '-')}.svg`;
}

interface SampleCategory {
  title: string;
  tax: keyof typeof SAMPLE_TAXES;
  items: SampleItem[];
}

export const SAMPLE_MENU: SampleCategory[] = [
  {
    title: 'Burgers & More',
    tax: 'added',
    items: [
      {
        title: 'Cheeseburger',
        price: 11,
        allergens: ['gluten', 'eggs', 'milk', 'mustard', 'sesame'],
        variants: { Single: 11, Double: 14.5 },
        addons: { Bacon: 2, 'Extra cheese': 1, 'Fried egg': 1.5 },
      },
      { title: 'Hot Dog', price: 7, allergens: ['gluten', 'mustard'] },
      { title: 'Club Sandwich', price: 10.5, allergens: ['gluten', 'eggs', 'mustard'] },
      { title: 'Beef Tacos', price: 9.5, allergens: ['milk'], addons: { Guacamole: 2, Jalapeños: 0.5 } },
      { title: 'French Fries', price: 4 },
    ],
  },
  {
    title: 'Starters',
    tax: 'added',
    items: [
      { title: 'Garlic Bread', price: 5, allergens: ['gluten', 'milk'] },
      { title: 'Samosas', price: 5.5, allergens: ['gluten'] },
      {
        title: 'Chicken Wings',
        price: 8.5,
        allergens: ['celery', 'milk'],
        variants: { '6 pieces': 8.5, '12 pieces': 15 },
        addons: { 'Blue cheese dip': 1, 'Extra hot': 0 },
      },
      { title: 'Tomato Soup', price: 6, allergens: ['celery', 'milk'] },
      { title: 'Pork Dumplings', price: 7.5, allergens: ['gluten', 'sesame', 'soy'] },
    ],
  },
  {
    title: 'Salads & Bowls',
    tax: 'added',
    items: [
      { title: 'Greek Salad', price: 9, allergens: ['milk'] },
      { title: 'Salmon Poke Bowl', price: 14, allergens: ['gluten', 'fish', 'sesame', 'soy'] },
      {
        title: 'Chicken Ramen',
        price: 13,
        allergens: ['gluten', 'eggs', 'sesame', 'soy'],
        addons: { 'Extra egg': 1.5, 'Extra noodles': 2, 'Chilli oil': 0.5 },
      },
      { title: 'Avocado Toast', price: 8.5, allergens: ['gluten'] },
    ],
  },
  {
    title: 'Pizza & Pasta',
    tax: 'added',
    items: [
      {
        title: 'Margherita Pizza',
        price: 11,
        allergens: ['gluten', 'milk'],
        variants: { Small: 11, Medium: 14, Large: 17 },
        addons: { Mushrooms: 1.5, Olives: 1, 'Extra mozzarella': 2 },
      },
      {
        title: 'Pepperoni Pizza',
        price: 4.5,
        allergens: ['gluten', 'milk'],
        variants: { Slice: 4.5, Whole: 16 },
      },
      { title: 'Spaghetti and Meatballs', price: 13.5, allergens: ['celery', 'gluten', 'eggs'] },
      { title: 'Lasagne', price: 14, allergens: ['celery', 'gluten', 'eggs', 'milk'] },
    ],
  },
  {
    title: 'Mains',
    tax: 'added',
    items: [
      {
        title: 'Grilled Steak',
        price: 24,
        allergens: ['milk'],
        variants: { Rare: 24, Medium: 24, 'Well done': 24 },
        addons: { 'Pepper sauce': 2, 'Side of fries': 3 },
      },
      { title: 'Grilled Salmon', price: 19.5, allergens: ['fish'] },
      {
        title: 'Butter Chicken',
        price: 15,
        allergens: ['gluten', 'milk', 'nuts'],
        addons: { 'Extra naan': 2.5, 'Basmati rice': 3 },
      },
      { title: 'Chicken Skewers', price: 13, allergens: ['peanuts', 'soy'] },
      { title: 'Sushi Platter', price: 18, allergens: ['gluten', 'crustaceans', 'fish', 'soy'] },
    ],
  },
  {
    title: 'Desserts',
    tax: 'added',
    items: [
      { title: 'Chocolate Cake', price: 6.5, allergens: ['gluten', 'eggs', 'milk', 'soy'] },
      { title: 'Strawberry Cheesecake', price: 7, allergens: ['gluten', 'eggs', 'milk'] },
      {
        title: 'Ice Cream',
        price: 3,
        allergens: ['eggs', 'milk'],
        variants: { '1 scoop': 3, '2 scoops': 5, '3 scoops': 6.5 },
      },
      { title: 'Pancakes', price: 8, allergens: ['gluten', 'eggs', 'milk'] },
      { title: 'Doughnut', price: 3, allergens: ['gluten', 'eggs', 'milk'], noPreparation: true },
    ],
  },
  {
    title: 'Drinks',
    tax: 'included',
    items: [
      { title: 'Espresso', price: 2.5 },
      {
        title: 'Cappuccino',
        price: 4,
        allergens: ['milk'],
        variants: { Regular: 4, Large: 5 },
        addons: { 'Oat milk': 0.5, 'Extra shot': 1 },
      },
      { title: 'Green Tea', price: 3 },
      { title: 'Fresh Lemonade', price: 4 },
      { title: 'Mango Lassi', price: 4.5, allergens: ['milk'] },
      { title: 'Orange Juice', price: 4.5 },
      { title: 'Bottled Water', price: 2, noPreparation: true },
      { title: 'Cola', price: 2.5, noPreparation: true },
    ],
  },
  {
    title: 'Alcohol',
    tax: 'included',
    items: [
      { title: 'Draught Beer', price: 4, allergens: ['gluten'], variants: { 'Half pint': 4, Pint: 6.5 } },
      { title: 'Red Wine', price: 8, allergens: ['sulphites'], variants: { Glass: 8, Bottle: 30 } },
      { title: 'Mojito', price: 10 },
      { title: 'Whisky', price: 8, variants: { '30 ml': 8, '60 ml': 14 } },
    ],
  },
];

/** The seats at each table, by area. */
export const SAMPLE_AREAS: Record<string, number[]> = {
  Garden: [2, 2, 4, 4, 4, 6],
  Huts: [4, 4, 6, 6],
  Poolside: [2, 2, 4, 4],
  Tunnel: [2, 4, 8],
  'Hookah Lounge': [4, 4, 6],
};
