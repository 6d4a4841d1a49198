// What would be lost with this tab, whichever editor it is in and whatever screen is open.
import { dataClient } from '../../shared/data-client';
import { KEPT } from './query-client';
import { useKept } from './use-kept';

export interface Unsaved {
  /** Its editor's address. */
  href: string;
  text: string;
  /** False while a save is merely under way. */
  hasFailed: boolean;
}

const NAME = 'unsaved';
const NOTHING: Unsaved[] = [];

/** Without a `state`, all that the editor at `href` holds is saved. */
export function markUnsaved(href: string, state?: Omit<Unsaved, 'href'>): void {
  dataClient.setQueryData<Unsaved[]>([KEPT, NAME], (all = []) => [
    ...all.filter((each) => each.href !== href),
    ...(state ? [{ href, ...state }] : []),
  ]);
}

export const useUnsaved = (): Unsaved[] => useKept(NAME, NOTHING)[0];

export const useIsUnsaved = (href: string): boolean =>
  useUnsaved().some((each) => each.href === href);

addEventListener('beforeunload', (event) => {
  if (dataClient.getQueryData<Unsaved[]>([KEPT, NAME])?.length) event.preventDefault();
});
