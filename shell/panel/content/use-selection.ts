import { useState } from 'react';
import { useSearchParams } from 'wouter';
import type { GroupNode } from '#contract/content';
import { partsWith, valueAt, type Content, type Place } from '#contract/content-tree';

export interface Selection {
  /** What the list shows. */
  part: GroupNode;
  /** What the preview shows. For a part that is no page, it is a page on which that part shows. */
  page: GroupNode;
  place?: Place;
  choice?: { key: string };
  select: (key: string, part?: string) => void;
  showPart: (key: string) => void;
  close: () => void;
}

/** The page is in the address, so a reload comes back to it. */
export function useSelection(content: Content): Selection {
  const [search, setSearch] = useSearchParams();
  const [chosen, setChoice] = useState<{ key: string; on: string }>();
  const partCalled = (name?: string | null) => content.parts.find(({ key }) => key === name);
  const home = content.parts[0] as GroupNode;
  const part = partCalled(search.get('strona')) ?? home;
  // A link to another part closes what was open.
  const choice = chosen?.on === part.key ? chosen : undefined;
  const placeOf = (key: string, on: string) => {
    const places = content.places.get(key) ?? [];
    return places.find(({ parents }) => parents[0]?.key === on) ?? places[0];
  };
  const place = choice && placeOf(choice.key, part.key);
  const quotingPages =
    part.key === 'facts' && choice ? partsWith(content, choice.key).map(partCalled) : [];
  const service = place && valueAt(content, `value:${place.parents.at(-1)?.key}.service`);
  const hosts = [
    partCalled(part.shownOn),
    content.parts.find((each) => service && each.service === service),
  ];
  const show = (strona: string) => setSearch({ strona }, { replace: true });

  return {
    part,
    page: [part, ...hosts, ...quotingPages].find((each) => each?.paths) ?? home,
    place,
    choice,
    select(key, on = part.key) {
      const owner = placeOf(key, on)?.parents[0];
      // A click on the footer leaves the page where it is.
      const next = owner && (owner.paths || on !== part.key) ? owner : part;
      setChoice({ key, on: next.key });
      show(next.key);
    },
    showPart(key) {
      setChoice(undefined);
      show(key);
    },
    close() {
      setChoice(undefined);
      const row = document.querySelector<HTMLElement>('.text-row[aria-current]');
      (row?.checkVisibility() ? row : document.querySelector('h1'))?.focus({ preventScroll: true });
    },
  };
}
