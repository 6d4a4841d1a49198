import { useEffect, useState } from 'react';
import type { WidgetConfig } from '#contract/company';
import type { Language } from '#contract/language';
import { callApi } from '../runtime/api';

/**
 * The company's details: the host's, or else asked of the API. The form never waits for them.
 * While they are missing, each change of `attempt` asks again.
 */
export function useWidgetConfig(
  api: string,
  lang: Language,
  known: WidgetConfig | undefined,
  attempt: unknown,
): WidgetConfig | undefined {
  const [fetched, setFetched] = useState<{ api: string; lang: Language; config: WidgetConfig }>();
  const config = known ?? (fetched?.api === api ? fetched.config : undefined);
  // The address of the policy depends on the language.
  const isCurrent = !!known || (!!config && fetched?.lang === lang);

  useEffect(() => {
    if (isCurrent) return;
    callApi(api, `/api/widget-config${lang === 'pl' ? '' : `?lang=${lang}`}`)
      .then((response) => response.json() as Promise<WidgetConfig>)
      .then((answer) => answer.policyUrl && setFetched({ api, lang, config: answer }))
      .catch(() => undefined);
  }, [api, lang, isCurrent, attempt]);

  return config;
}
