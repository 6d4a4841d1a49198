import { useEffect, useState } from 'react';
import { SERVICES } from '#contract/services';
import { useKept } from '../data/use-kept';
import type { SnippetOptions } from './snippet';

const DEFAULTS: SnippetOptions = {
  widget: 'contact-form',
  lang: 'pl',
  theme: 'auto',
  service: '',
  services: SERVICES,
  campaign: '',
  policyUrl: '',
  consentMode: false,
  reopenButton: true,
  colours: null,
};

/** Browsers limit writes to the history, and a dragged colour changes many times a second. */
const SAVE_PAUSE_MS = 150;

type EntryState = { snippet?: Partial<SnippetOptions> } | null;

/**
 * The builder's options. They name no person, so the history entry holds them too, for a reload
 * and for Back from another site.
 */
export function useOptions(): [SnippetOptions, (changed: Partial<SnippetOptions>) => void] {
  const [saved] = useState(() => ({ ...DEFAULTS, ...(history.state as EntryState)?.snippet }));
  const [options, keep] = useKept('snippet-options', saved);

  useEffect(() => {
    const state: EntryState = { snippet: options };
    const timer = setTimeout(() => history.replaceState(state, ''), SAVE_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [options]);

  return [options, (changed) => keep({ ...options, ...changed })];
}
