// The browser's storage, which may be forbidden or full.

/** Copies of the site in other folders of one host share its storage, so keys name the folder. */
export const PREFIX = `pysearch:${new URL(".", location).pathname}:`;

/** Storage throws when it is forbidden or full. That gives undefined here. */
export function tryStorage(use) {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

export const recall = (name) => tryStorage((storage) => storage.getItem(PREFIX + name));
export const remember = (name, text) => tryStorage((it) => it.setItem(PREFIX + name, text));
