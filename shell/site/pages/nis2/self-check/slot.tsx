import type { ReactElement } from 'react';
import { IDS } from '#shell/site/page-state';
import { useEdition, useSite } from '#shell/site/site-context';
import { SelfCheck } from './self-check';

/** The server's markup of the self-check, which island.tsx hydrates. */
export function SelfCheckSlot(): ReactElement {
  const { route, today } = useSite();
  const { pages, facts, FORM_ANCHOR } = useEdition();
  const { registration, duties, firstAudit } = facts.ksc;
  const copy = {
    ...pages.nis2.selfCheck.words,
    lang: route.lang,
    formHref: `#${FORM_ANCHOR}`,
    dates: { registration, duties, firstAudit },
  };
  const { text, link } = copy.result.withoutScripts;
  return (
    <>
      <div id={IDS.selfCheckSlot} className="needs-js" data-copy={JSON.stringify(copy)}>
        <SelfCheck copy={copy} today={today} />
      </div>
      <p className="callout without-js">
        {text} <a href={copy.formHref}>{link}</a>.
      </p>
    </>
  );
}
