import { whenParsed } from '../../runtime/when-parsed';
import { consentStore, currentSettings } from '../consent/consent-store';
import { syncPlaceholders } from '../placeholders/placeholders';
import { gateScripts } from '../scripts/scripts';
import { gateEmbed } from './embeds';
import { holdLiveFrames, holdLiveScripts } from './foreign-markup';
import { gateLinks } from './links';
import { GATE_ATTRIBUTES, gatedTags, reportFaultyTags } from './markup';
import { isPageShown } from './restored-pages';
import { watchUnsavedWork } from './unsaved-work';
import { stopWithdrawnScripts } from './withdrawal';

/**
 * Loads or unloads each gated tag to match the current choice. It is called after every change of
 * the choice or of the page, and does nothing when they agree.
 */
function applyGates(): void {
  // Not while parsing: an inline script may still lack its second half.
  if (document.readyState === 'loading') return whenParsed(applyGates);
  if (!isPageShown()) return;
  if (currentSettings().published) holdLiveFrames();
  for (const embed of [...gatedTags('iframe'), ...gatedTags('img')]) gateEmbed(embed);
  gateLinks();
  gateScripts();
  stopWithdrawnScripts();
  syncPlaceholders();
  reportFaultyTags();
}

/** A clock or a ticker changes only text, many times a second. */
function concernsElements({ attributeName, addedNodes, removedNodes }: MutationRecord): boolean {
  return (
    !!attributeName || [...addedNodes, ...removedNodes].some((node) => node instanceof Element)
  );
}

export function startGates(): void {
  consentStore.subscribe(applyGates);
  watchUnsavedWork();
  new MutationObserver((records) => {
    if (currentSettings().published) holdLiveScripts(records);
    if (records.some(concernsElements)) applyGates();
  }).observe(document, { childList: true, subtree: true, attributeFilter: GATE_ATTRIBUTES });
  for (const name of ['DOMContentLoaded', 'load', 'online']) addEventListener(name, applyGates);
  // Another script may have sent a waiting frame somewhere. A frame that we empty loads at once.
  document.addEventListener(
    'load',
    ({ target }) => target instanceof HTMLIFrameElement && setTimeout(applyGates),
    true,
  );
}
