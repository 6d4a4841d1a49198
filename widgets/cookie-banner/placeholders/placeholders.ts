import { OPTIONAL_CATEGORIES } from '../../../api/contract/consent';
import { toLanguage } from '../../../api/contract/language';
import { adoptStyles } from '../../runtime/adopt-styles';
import { choose } from '../core/choose';
import type { BannerSettings, ConsentStore } from '../core/consent-store';
import { categoriesOf, gatedFrames, isAllowed } from '../core/gates';
import { categoryTexts, overrideTexts } from '../core/override-texts';
import base from '../../runtime/base.css?inline';
import shadow from '../../runtime/shadow.css?inline';
import tokens from '../../design/tokens.css?inline';
import css from './placeholder.css?inline';

const TEXTS = {
  pl: {
    ...categoryTexts('pl'),
    placeholder: 'Ta treść z\u00a0serwisu {host} wymaga zgody na cookies {category}.',
    allow: 'Zezwól i pokaż',
  },
  en: {
    ...categoryTexts('en'),
    placeholder: 'This content from {host} needs your consent to {category} cookies.',
    allow: 'Allow and show',
  },
};

const TAG = 'reduta-consent-placeholder';
/** Anything smaller is a tracking pixel, not content. */
const MIN_FRAME_PX = 20;

const placeholders = new Map<HTMLIFrameElement, HTMLElement>();

function create(tag: string, className: string, part: string, text = ''): HTMLElement {
  return Object.assign(document.createElement(tag), { className, part, textContent: text });
}

function hostOf(frame: HTMLIFrameElement): string {
  return Object.assign(document.createElement('a'), { href: frame.dataset.src }).hostname;
}

function draw(store: ConsentStore, frame: HTMLIFrameElement): HTMLElement | undefined {
  const { display, position, inset, margin, width, height } = getComputedStyle(frame);
  const needed = OPTIONAL_CATEGORIES.filter((category) => categoriesOf(frame).includes(category));
  if (!needed.length || display === 'none' || parseFloat(height) < MIN_FRAME_PX) return undefined;

  const settings = store.getState().settings as BannerSettings;
  const texts = overrideTexts(TEXTS, settings);
  const sentence = texts.placeholder
    .replace('{host}', hostOf(frame))
    .replace('{category}', needed.map((category) => texts[category].toLowerCase()).join(', '));
  const button = create('button', 'rdw-button', 'button', texts.allow);
  button.onclick = () => {
    const granted = Object.fromEntries(needed.map((category) => [category, true]));
    choose(store, { ...store.getState().record, ...granted });
    syncPlaceholders(store);
    frame.focus();
  };
  const box = create('div', 'reduta-theme rdw rdw-placeholder', 'placeholder');
  box.lang = toLanguage(settings.lang);
  box.dataset.theme = settings.theme;
  box.append(create('p', '', 'description', sentence), button);

  // It takes the frame's own box, so that nothing moves when the frame appears.
  const placeholder = document.createElement(TAG);
  const size = position === 'absolute' ? { width: '100%', height: '100%' } : { width, margin };
  Object.assign(placeholder.style, { display: 'grid', position, inset, maxWidth: '100%' }, size);
  if (position !== 'absolute') placeholder.style.minHeight = height;
  placeholder.attachShadow({ mode: 'open' }).append(box);
  adoptStyles(box, shadow + tokens + base + css);
  return placeholder;
}

/** Keeps a placeholder, which can grant the category, in the place of each waiting frame. */
export function syncPlaceholders(store: ConsentStore): void {
  for (const [frame, placeholder] of placeholders) {
    if (frame.isConnected && placeholder.nextSibling === frame && !isAllowed(store, frame))
      continue;
    placeholder.remove();
    placeholders.delete(frame);
  }
  // A page restored from a router's cache holds lifeless copies.
  for (const copy of document.querySelectorAll(TAG)) if (!copy.shadowRoot) copy.remove();

  for (const frame of gatedFrames()) {
    if (placeholders.has(frame)) continue;
    frame.removeAttribute('data-reduta-waiting');
    const placeholder = !isAllowed(store, frame) && draw(store, frame);
    if (!placeholder) continue;
    adoptStyles(frame, 'iframe[data-reduta-waiting]{display:none!important}');
    frame.setAttribute('data-reduta-waiting', '');
    frame.before(placeholder);
    placeholders.set(frame, placeholder);
  }
}
