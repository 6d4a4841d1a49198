// Browser storage may be blocked or full, and any script of the page may have written anything to it.
type Area = 'localStorage' | 'sessionStorage';

/** An empty object if there is nothing that can be read. */
export function readStored<Value>(area: Area, key: string): Partial<Value> {
  try {
    return Object(JSON.parse(globalThis[area].getItem(key) ?? '')) as Partial<Value>;
  } catch {
    return {};
  }
}

/** Without a value, it removes the key. False if the browser did not take it. */
export function writeStored(area: Area, key: string, value?: object): boolean {
  try {
    if (value) globalThis[area].setItem(key, JSON.stringify(value));
    else globalThis[area].removeItem(key);
    return true;
  } catch {
    // An older value left behind could grant what has just been withdrawn.
    if (value) writeStored(area, key);
    return false;
  }
}
