import { MENU_PATH, MENU_TRAIL } from '#back-office/pages/settings/menu/paths.ts';
import { PLACES } from '#back-office/shell/places.ts';
import { importTexts } from '#back-office/texts/imports.ts';
import { exportsApi } from '#shared/api/exports.ts';
import { importsApi } from '#shared/api/imports.ts';

/** What can be imported. `home` is the page that lists it. */
export const SUBJECTS = {
  menu: {
    endpoint: importsApi.menu,
    template: exportsApi.menuTemplate,
    texts: importTexts.menu,
    trail: MENU_TRAIL,
    home: MENU_PATH,
  },
  customers: {
    endpoint: importsApi.customers,
    template: exportsApi.customersTemplate,
    texts: importTexts.customers,
    trail: [PLACES.customers],
    home: PLACES.customers.path,
  },
};

export type Subject = (typeof SUBJECTS)[keyof typeof SUBJECTS];
