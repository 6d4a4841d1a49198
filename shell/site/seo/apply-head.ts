import type { SiteSettings } from '../../../api/contract/site';
import type { Page } from '../page';
import type { Route } from '../routes';
import { headTags, PAGE_TAG_MARKER, pageTitle } from './head';

interface TrustedTypes {
  createPolicy(name: string, rules: ScriptRules): ScriptRules;
}

interface ScriptRules {
  createScript(text: string): string;
}

// Trusted Types guard a script's text even when it is only data. This policy passes JSON alone.
const jsonOnly: ScriptRules = { createScript: (text) => JSON.stringify(JSON.parse(text)) };
const { trustedTypes } = window as { trustedTypes?: TrustedTypes };
const policy = trustedTypes?.createPolicy('json-ld', jsonOnly) ?? jsonOnly;

export function applyHead(route: Route, page: Page, settings: SiteSettings): void {
  document.title = pageTitle(page, settings);
  document.head.querySelectorAll(`[${PAGE_TAG_MARKER}]`).forEach((element) => element.remove());
  for (const { tag, attributes, json } of headTags(route, page, settings)) {
    const element = document.createElement(tag);
    for (const [name, value] of Object.entries({ ...attributes, [PAGE_TAG_MARKER]: '' })) {
      element.setAttribute(name, value);
    }
    if (json) element.textContent = policy.createScript(JSON.stringify(json));
    document.head.append(element);
  }
}
