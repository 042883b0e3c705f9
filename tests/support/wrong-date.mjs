// Loaded before the hub with --import, to make its computer boot at the instant given as the query.
const shift = Date.parse(new URL(import.meta.url).search.slice(1)) - Date.now();
const trueNow = Date.now;
Date.now = () => trueNow() + shift;
