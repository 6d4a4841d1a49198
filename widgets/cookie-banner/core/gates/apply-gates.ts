import type { ConsentStore } from '../consent-store';
import { gateEmbed, type Embed } from './embeds';
import { gateLinks } from './links';
import { categoriesOf, findAll, GATED, isAllowed, reportFaultyTags } from './markup';

/** The parts that only some pages need. Each loads its code, and then brings the page up to date. */
export interface LazyGates {
  scripts(): void;
  placeholders(): void;
}

export const gateState = {
  /** The categories under which scripts have been let into this page. */
  released: new Set<string>(),
  /** While the page is put away, nothing is released. */
  paused: false,
};
let hadWaitingFrame = false;

/**
 * Brings the page in line with the current choice, whatever state it is in. It is called after
 * every change of either, and does nothing when they agree.
 */
export function applyGates(store: ConsentStore, lazy: LazyGates): void {
  if (gateState.paused) return;
  const allowed = (tag: HTMLElement) => isAllowed(store, tag);
  for (const embed of findAll<Embed>(`${GATED.frame},${GATED.image}`)) {
    gateEmbed(embed, allowed(embed));
  }
  gateLinks(store);
  reportFaultyTags();

  const scripts = findAll(GATED.script).filter(allowed);
  for (const category of scripts.flatMap(categoriesOf)) gateState.released.add(category);
  hadWaitingFrame ||= !findAll(GATED.frame).every(allowed);
  // Once needed, each may have something to undo at any later change.
  if (gateState.released.size) lazy.scripts();
  if (hadWaitingFrame) lazy.placeholders();
}
