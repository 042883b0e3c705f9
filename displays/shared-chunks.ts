/**
 * Left alone, the bundler gives a module a file of its own whenever a different set of pages uses it, and thirty
 * small files gzip far worse than a few. A group takes the modules it names and all that they import, less what
 * an earlier group has taken.
 */
const GROUPS = {
  // What every page starts with.
  kit: /kit\/(mount\.tsx|api\/request|ui\/(button|banner)\.tsx)|shared\/api\/snake-cased/,
  // Guests' pages and the kiosk's use these without the rest of a live screen, and must not be sent it.
  ids: /node_modules\/uuid\//,
  device: /node_modules\/zustand\/|kit\/device\/keep-awake/,
  // What the till, the kitchen, the board and the customer display have in common.
  live: /kit\/(mount-unattended|live\/(live-orders|screen-settings|connection-banner|earlier-day)|device\/chime|ui\/use-box)/,
  icons:
    /lucide-react\/.*\/(arrow-right|check|chef-hat|chevron-left|chevron-right|clock|flame|hourglass|refresh-cw|shopping-bag|utensils|volume-x)\.mjs$/,
};

export const SHARED_CHUNKS = { groups: Object.entries(GROUPS).map(([name, test]) => ({ name, test })) };
