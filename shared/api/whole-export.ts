import { download } from './endpoint.ts';
import { exportsApi } from './exports.ts';

export const wholeExportApi = {
  restaurant: download({
    path: '/exports/restaurant',
    summary: "All of the restaurant's data as a zip, also when its subscription has lapsed",
    access: [],
    input: exportsApi.menu.input,
    download: 'application/zip',
  }),
};
