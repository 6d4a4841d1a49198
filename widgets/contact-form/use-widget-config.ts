import { useEffect, useState } from 'react';
import type { WidgetConfig } from '../../api/contract/company';
import { callApi } from '../runtime/api';

/**
 * The company's details: the host's, or else asked of the API. The form never waits for them.
 * While they are missing, each change of `attempt` asks again.
 */
export function useWidgetConfig(
  api: string,
  known: WidgetConfig | undefined,
  attempt: unknown,
): WidgetConfig | undefined {
  const [fetched, setFetched] = useState<{ api: string; config: WidgetConfig }>();
  const config = known ?? (fetched?.api === api ? fetched.config : undefined);

  useEffect(() => {
    if (config) return;
    callApi(api, '/api/widget-config')
      .then((response) => response.json() as Promise<WidgetConfig>)
      .then((answer) => answer.policyUrl && setFetched({ api, config: answer }))
      .catch(() => undefined);
  }, [api, config, attempt]);

  return config;
}
