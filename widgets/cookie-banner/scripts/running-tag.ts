import { unpatched } from './patch';

/** The gated tag of each script element that is under way. */
export const tagsByScript = new Map<unknown, HTMLScriptElement>();

/** Set while we call a tag's code ourselves, with the `readyState` that it should see. */
export const calling: { tag?: HTMLScriptElement; readyState?: DocumentReadyState } = {};

export const isModule = (tag: HTMLScriptElement): boolean => tag.dataset.type === 'module';

/** The gated tag whose code is certainly running now, if any. */
export function runningTag(): HTMLScriptElement | undefined {
  return calling.tag ?? tagsByScript.get(unpatched('currentScript'));
}

/** A module is never the current script. Neither is an event handler, but that has its event. */
export function probablyRunningTag(): HTMLScriptElement | undefined {
  const mayBeModule = !unpatched('currentScript') && !window.event;
  return runningTag() ?? (mayBeModule ? [...tagsByScript.values()].find(isModule) : undefined);
}
