import { useEffect } from 'react';
import { hydrateRoot } from 'react-dom/client';
import type { Language } from '#contract/language';
import { IDS } from '#shell/site/page-state';
import type { SelfCheckCopy } from './copy';

/** Loads the self-check and its words on the page that has it. */
export function SelfCheckIsland({ lang, today }: { lang: Language; today: string }): null {
  useEffect(() => {
    const slot = document.getElementById(IDS.selfCheckSlot);
    if (!slot) return;
    Promise.all([
      import('./self-check'),
      import(`../../../i18n/${lang}/self-check.ts`) as Promise<SelfCheckCopy>,
    ]).then(
      ([{ SelfCheck }, copy]) => hydrateRoot(slot, <SelfCheck {...{ copy, today }} />),
      () => slot.querySelector('.waiting')?.replaceChildren(slot.dataset.loadFailed ?? ''),
    );
  }, [lang, today]);
  return null;
}
