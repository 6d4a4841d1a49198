import { CONSENT_KEY, THEME_KEY } from '#contract/browser-storage';
import { CONSENT_VALID_MONTHS, THEME_MONTHS } from '#contract/retention';

/**
 * Runs in <head>, before the first paint: marks the page as having JavaScript and applies the
 * theme of theme-choice.ts. One that has expired, or has outlived its consent, is removed.
 */
export const THEME_SCRIPT = `{
const root = document.documentElement;
root.classList.add('js');
try {
  const read = (key) => {
    try { return JSON.parse(localStorage.getItem(key)) || {} } catch { return {} }
  };
  const isFresh = ({ timestamp }, months) => {
    const end = new Date(timestamp);
    return end.setUTCMonth(end.getUTCMonth() + months) > Date.now();
  };
  const consent = read('${CONSENT_KEY}'), saved = read('${THEME_KEY}');
  if (
    consent.functional === true && isFresh(consent, ${CONSENT_VALID_MONTHS}) &&
    ['light', 'dark'].includes(saved.theme) && isFresh(saved, ${THEME_MONTHS})
  ) root.dataset.theme = saved.theme;
  else localStorage.removeItem('${THEME_KEY}');
} catch {}
const visit = /^theme=(light|dark)&/.exec(window.name);
if (visit && performance.getEntriesByType('navigation')[0]?.type === 'reload') window.name = '';
else if (visit) root.dataset.theme = visit[1];
}`.replace(/\n\s*/g, '');
