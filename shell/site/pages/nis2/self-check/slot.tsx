import type { ReactElement } from 'react';
import { IDS } from '#shell/site/page-state';
import { useEdition, useSite } from '#shell/site/site-context';
import { SelfCheck } from './self-check';

/** The server's markup of the self-check, which island.tsx hydrates. */
export function SelfCheckSlot(): ReactElement {
  const copy = useEdition().selfCheck;
  const { text, link } = copy.result.withoutScripts;
  return (
    <>
      <div
        id={IDS.selfCheckSlot}
        className="needs-js"
        data-load-failed={copy.typeset(copy.result.loadFailed)}
      >
        <SelfCheck copy={copy} today={useSite().today} />
      </div>
      <p className="callout without-js">
        {copy.typeset(text)} <a href={copy.TO_FORM}>{copy.typeset(link)}</a>.
      </p>
    </>
  );
}
