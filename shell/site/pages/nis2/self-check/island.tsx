import { useEffect } from 'react';
import { hydrateRoot } from 'react-dom/client';
import { IDS } from '#shell/site/page-state';
import type { SelfCheckCopy } from './copy';

/** Loads the self-check on the page that has it. */
export function SelfCheckIsland({ today }: { today: string }): null {
  useEffect(() => {
    const slot = document.getElementById(IDS.selfCheckSlot);
    if (!slot) return;
    const copy = JSON.parse(slot.dataset.copy ?? '') as SelfCheckCopy;
    import('./self-check').then(
      ({ SelfCheck }) => hydrateRoot(slot, <SelfCheck {...{ copy, today }} />),
      () => slot.querySelector('.waiting')?.replaceChildren(copy.result.loadFailed),
    );
  }, [today]);
  return null;
}
