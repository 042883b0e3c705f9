import { OwnersList } from '../listed.ts';

export const categories = new OwnersList('categories', 'Category');
export const taxes = new OwnersList('taxes', 'Tax');
export const menuItems = new OwnersList('menuItems', 'Menu item');
