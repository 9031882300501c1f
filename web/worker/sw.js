// Serves one whole release from the cache. Workbox installs a release all or nothing, and
// downloads only the files whose content has changed.

import { precache } from "built:precache";
import { clientsClaim, setCacheNameDetails } from "workbox-core";
import { precacheAndRoute } from "workbox-precaching";

setCacheNameDetails({ prefix: "ersgame" });
precacheAndRoute(precache, { ignoreURLParametersMatching: [/./, /^$/] });

// Open pages already hold all of their files, so a new release need not wait for them to close.
/** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self)).skipWaiting();
clientsClaim();
