import { useEffect, useState } from 'react';
import type { BannerConfig, ScriptData } from '#contract/site-banner';
import { request } from '../data/request';
import { SAMPLE_POLICY_URL } from '../snippets/snippet';
import { tidyConfig } from './tidy-config';
import { BANNER_URL } from './use-banner';

const CHECK_AFTER_MS = 300;

interface Preview {
  /** Of the last configuration that was right. */
  data?: ScriptData;
  error?: Error;
}

/** Has the server check the configuration as it is typed, and turn it into what visitors would get. */
export function usePreview(partner: string, config: BannerConfig): Preview {
  const [preview, setPreview] = useState<Preview>({});
  const tidy = tidyConfig(config);
  // A new banner can be seen before its first field is filled in.
  const shown = JSON.stringify({
    ...tidy,
    controller: tidy.controller || partner,
    policyUrl: tidy.policyUrl || SAMPLE_POLICY_URL,
  });

  useEffect(() => {
    let isCurrent = true;
    const timer = setTimeout(() => {
      request<ScriptData>('POST', `${BANNER_URL}/preview`, {
        partner,
        config: JSON.parse(shown) as unknown,
      }).then(
        (data) => isCurrent && setPreview({ data }),
        (error: Error) => isCurrent && setPreview(({ data }) => ({ data, error })),
      );
    }, CHECK_AFTER_MS);
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [partner, shown]);

  return preview;
}
