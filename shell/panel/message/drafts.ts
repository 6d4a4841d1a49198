import { nanoid } from 'nanoid';
import { useEffect } from 'react';
import { create } from 'zustand';
import { createJSONStorage, persist } from 'zustand/middleware';
import { PANEL_DRAFTS_KEY } from '#contract/browser-storage';
import type { MessageDetail } from '#contract/panel-message-detail';
import { MESSAGES_URL } from '../data/query-client';
import { isStatus } from '../../shared/request';
import { request } from '../data/request';
import { useSession } from '../session/session';

export interface Draft {
  /** Changes with the text, so that sending again after a lost answer stores one copy. */
  id: string;
  text: string;
  /** For a reply: the earlier answers that its author knows of. */
  known?: string[];
}

interface Drafts {
  owner?: string;
  byKey: Partial<Record<string, Draft>>;
}

type DraftKind = 'reply' | 'note';

/** In the tab's own storage: drafts outlive a reload and an expired login, but not the tab. */
const useDrafts = create<Drafts>()(
  persist((): Drafts => ({ byKey: {} }), {
    name: PANEL_DRAFTS_KEY,
    storage: createJSONStorage(() => sessionStorage),
  }),
);

const keyOf = (messageId: string, kind: DraftKind): string => `${messageId}/${kind}`;

function setDraft(key: string, draft: Draft | undefined): void {
  useDrafts.setState(({ byKey }) => ({ byKey: { ...byKey, [key]: draft } }));
}

export function forgetDrafts(): void {
  useDrafts.setState({ byKey: {} }, true);
  useDrafts.persist.clearStorage();
}

/** Another person who logs in at this tab finds nothing of the last one's. */
export function keepDraftsOf(username: string): void {
  if (useDrafts.getState().owner !== username) forgetDrafts();
}

export function forgetDraftsFor(messageId: string): void {
  for (const kind of ['reply', 'note'] as const) setDraft(keyOf(messageId, kind), undefined);
}

/** After an erasure, which does not say which messages it took. */
export async function forgetDraftsOfErased(): Promise<void> {
  const written = Object.entries(useDrafts.getState().byKey).filter(([, draft]) => draft);
  for (const id of new Set(written.map(([key]) => key.slice(0, key.lastIndexOf('/'))))) {
    await request('GET', `${MESSAGES_URL}/${id}`).catch((error: unknown) => {
      if (isStatus(error, 404)) forgetDraftsFor(id);
    });
  }
}

export interface DraftControls {
  draft: Draft | undefined;
  write: (text: string, known?: string[]) => void;
  /** With an id, it leaves alone a draft that has been edited since. */
  discard: (id?: string) => void;
}

export function useDraft({ id, timeline }: MessageDetail, kind: DraftKind): DraftControls {
  const { username } = useSession();
  const key = keyOf(id, kind);
  const draft = useDrafts(({ owner, byKey }) => (owner === username ? byKey[key] : undefined));

  // The server has it, though its answer may never have reached us.
  const isStored = timeline.some((entry) => 'id' in entry && entry.id === draft?.id);
  useEffect(() => {
    if (isStored) setDraft(key, undefined);
  }, [isStored, key]);

  return {
    draft: isStored ? undefined : draft,
    write(text, known) {
      useDrafts.setState({ owner: username });
      setDraft(key, text ? { id: nanoid(), text, known } : undefined);
    },
    discard(sentId) {
      if (!sentId || useDrafts.getState().byKey[key]?.id === sentId) setDraft(key, undefined);
    },
  };
}
