/** @param {unknown} _ Boot now does this. */
export function prepareForOffline(_) {}
