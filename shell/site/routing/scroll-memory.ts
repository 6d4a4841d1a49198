// The browser restores a position before the previous page is drawn again, and clamps it to the
// height of the wrong page. So positions are kept here, by history entry.

interface EntryState {
  key?: number;
  scrollY?: number;
}

const positions = new Map<number, number>();
const entryState = (): EntryState => (history.state ?? {}) as EntryState;

/** Records where the visitor is. With `leaving`, the position also survives a reload. */
export function rememberScroll(leaving = false): void {
  let { key } = entryState();
  if (key === undefined || leaving) {
    key ??= Math.random();
    history.replaceState({ key, scrollY } satisfies EntryState, '');
  }
  positions.set(key, scrollY);
}

export function rememberedScroll(): number | undefined {
  const { key, scrollY } = entryState();
  return key === undefined ? undefined : (positions.get(key) ?? scrollY);
}
