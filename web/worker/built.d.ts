declare module "built:release" {
  type SiteFile = import("../src/boot/types.js").SiteFile;
  export const release: string;
  /** index.html. Its hash is that of its script. */
  export const page: SiteFile;
  /** All else that the game needs offline. */
  export const files: SiteFile[];
}
