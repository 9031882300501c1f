declare module "built:precache" {
  export const precache: import("workbox-precaching").PrecacheEntry[];
}
