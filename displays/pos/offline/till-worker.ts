import { clientsClaim, type WorkboxPlugin } from 'workbox-core';
import { precacheAndRoute, PrecacheFallbackPlugin, type PrecacheEntry } from 'workbox-precaching';
import { NavigationRoute, registerRoute } from 'workbox-routing';
import { NetworkOnly, StaleWhileRevalidate } from 'workbox-strategies';

declare const self: { __WB_MANIFEST: PrecacheEntry[]; skipWaiting: () => Promise<void> };

const PAGE_PATIENCE_SECONDS = 3;

/** A proxy's error page is no till. */
const onlyGoodPages: WorkboxPlugin = {
  fetchDidSucceed: ({ response }) =>
    response.status < 500 ? Promise.resolve(response) : Promise.reject(new Error(response.statusText)),
};

// The hub's page comes first, so a reload never brings back a build that the hub has left behind.
const page = new NetworkOnly({
  networkTimeoutSeconds: PAGE_PATIENCE_SECONDS,
  plugins: [onlyGoodPages, new PrecacheFallbackPlugin({ fallbackURL: '/pos/index.html' })],
});
registerRoute(new NavigationRoute(page));
precacheAndRoute(self.__WB_MANIFEST);
// Uploaded photos never change, so the browser's own cache already keeps them. The API is never cached.
registerRoute(({ url }) => url.pathname.startsWith('/sample/'), new StaleWhileRevalidate());

// An open till has loaded every script it needs, and loses nothing when the old ones are dropped.
void self.skipWaiting();
clientsClaim();
