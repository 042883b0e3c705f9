import { PLACES } from '#back-office/shell/places.ts';
import { menuTexts } from '#back-office/texts/menu.ts';

export const MENU_PATH = `${PLACES.settings.path}/menu-items`;

/** The pages above an item, and above the categories. */
export const MENU_TRAIL = [PLACES.settings, { title: menuTexts.title, path: MENU_PATH }];
