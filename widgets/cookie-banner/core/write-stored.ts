/** Stores JSON if the browser allows it. */
export function writeStored(key: string, value: object): void {
  try {
    try {
      localStorage.setItem(key, JSON.stringify(value));
    } catch {
      // Storage is full: an older value left behind could grant what has just been withdrawn.
      localStorage.removeItem(key);
    }
  } catch {
    // Storage is blocked: the choice holds in memory, for this page.
  }
}
