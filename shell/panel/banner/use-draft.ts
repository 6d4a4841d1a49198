import { useMutation } from '@tanstack/react-query';
import { useCallback, useEffect, useRef, useState } from 'react';
import type { BannerDraft, BannerView } from '#contract/panel-banners';
import type { BannerConfig } from '#contract/site-banner';
import { dataClient } from '../../shared/data-client';
import { KEPT, refreshData } from '../data/query-client';
import { isRefusal, request } from '../data/request';
import { markUnsaved, useIsUnsaved } from '../data/unsaved';
import { forgetKept, useKept } from '../data/use-kept';
import { BANNER_URL, bannerKey, bannerPath } from './use-banner';

const SAVE_AFTER_MS = 500;
const RETRY_AFTER_MS = 3000;
/** Tells this tab's saves from those of any other. */
const EDITOR = crypto.getRandomValues(new Uint32Array(3)).join('-');
const NEW_BANNER: BannerConfig = { controller: '', policyUrl: '' };

export interface Draft extends BannerDraft {
  change: (changed: Partial<BannerConfig>) => void;
  /** Goes back to the published version. */
  discard: () => Promise<void>;
  isSaving: boolean;
  saveError: Error | null;
}

async function showSaved(partner: string, draft: BannerDraft): Promise<void> {
  const queryKey = bannerKey(partner);
  // A read that began earlier would bring the older draft back, so it is made again.
  await dataClient.cancelQueries({ queryKey });
  dataClient.setQueryData<BannerView>(queryKey, (view) => view && { ...view, draft });
  void dataClient.invalidateQueries({ queryKey });
}

/** The work in the editor. It is saved on the server as it is typed, so a reload loses nothing. */
export function useDraft(view: BannerView): Draft {
  // A query reports a save a tick later than `useIsUnsaved` does, and the field would jump back.
  const current = dataClient.getQueryData<BannerView>(bannerKey(view.partner)) ?? view;
  const { partner, versions, draft: stored } = current;
  const keptName = `banner ${partner}`;
  const href = bannerPath(partner);
  const [last, keep] = useKept<BannerDraft | null>(keptName, null);
  // Once it is saved, the server's draft is at least as new as what this tab has kept.
  const kept = useIsUnsaved(href) ? last : null;
  const [latest] = versions;
  const basedOn = latest?.version ?? 0;
  const draft = kept ?? stored ?? { config: latest?.config ?? NEW_BANNER, basedOn, seen: null };

  const text = `Ostatnie zmiany w banerze partnera „${partner}” nie są zapisane.`;

  // Not the mutation's own error, which would vanish during each new try.
  const [saveError, setSaveError] = useState<Error | null>(null);
  const { mutate, mutateAsync, isPending, error, variables } = useMutation({
    // One at a time, so that an older draft never lands last.
    scope: { id: keptName },
    mutationFn: (saved: Omit<BannerDraft, 'config'> & { config: BannerConfig | null }) =>
      request('PUT', `${BANNER_URL}/draft`, { partner, editor: EDITOR, ...saved }),
    async onSettled(_answer, failure, { config, ...sent }) {
      setSaveError(failure);
      if (!config) return;
      if (!failure) await showSaved(partner, { ...sent, config });
      const typed = dataClient.getQueryData<BannerDraft>([KEPT, keptName])?.config;
      const isSaved = !failure && JSON.stringify(config) === JSON.stringify(typed);
      markUnsaved(href, isSaved || !typed ? undefined : { text, hasFailed: !!failure });
    },
  });
  const [isWaiting, setWaiting] = useState(!!kept);
  const waiting = useRef(kept);
  const flush = useCallback(() => {
    if (waiting.current) mutate(waiting.current);
    waiting.current = null;
    setWaiting(false);
  }, [mutate]);

  useEffect(() => {
    const timer = setTimeout(flush, SAVE_AFTER_MS);
    return () => clearTimeout(timer);
  }, [kept, flush]);
  useEffect(() => flush, [flush]);
  useEffect(() => {
    if (!error || isRefusal(error) || !variables.config) return;
    const timer = setTimeout(() => mutate(variables), RETRY_AFTER_MS);
    return () => clearTimeout(timer);
  }, [error, variables, mutate]);

  function replace(next: BannerDraft): void {
    waiting.current = next;
    setWaiting(true);
    keep(next);
    markUnsaved(href, { text, hasFailed: false });
  }

  return {
    ...draft,
    change: (changed) => replace({ ...draft, config: { ...draft.config, ...changed } }),
    async discard() {
      waiting.current = null;
      setWaiting(false);
      await mutateAsync({ ...draft, config: null }).catch((failure: unknown) => {
        if (kept) mutate(kept);
        throw failure;
      });
      await refreshData();
      // The copy from before would show an older text, and the next key would save it.
      const queryKey = bannerKey(partner);
      if (dataClient.getQueryState(queryKey)?.error) void dataClient.resetQueries({ queryKey });
      forgetKept(keptName);
      markUnsaved(href);
    },
    isSaving: isWaiting || isPending,
    saveError,
  };
}
