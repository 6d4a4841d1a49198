// A page may set any of the `--reduta-*` colours. Whichever it sets, text and links have to stay
// readable, in either theme.
import { parentOf } from './parent-of';

/** WCAG AA asks for 4.5. The rest is for notes and placeholders, whose background is tinted. */
const WANTED_CONTRAST = 5;
/** A colour that the page has chosen is changed only if it must be. */
const LEAST_CONTRAST = 4.5;
/** At this luminance, black and white contrast equally. */
const MIDDLE_LUMINANCE = 0.179;

/** Each token that is drawn on the surface, and the public property that sets it. */
const INKS = {
  text: 'text',
  muted: 'muted',
  danger: 'error',
  success: 'success',
  border: 'border',
};
const BORDER_CONTRAST = 3;

const PUBLIC_COLOURS = ['background', 'accent', 'accent-text', ...Object.values(INKS)];

function resolve(root: HTMLElement, colour: string) {
  // The browser resolves the colour. This property has no effect on an HTML element.
  root.style.floodColor = `color-mix(in srgb-linear, ${colour}, ${colour})`;
  const channels = getComputedStyle(root).floodColor.match(/-?[\d.]+(e-\d+)?/g) ?? [];
  const [red = 0, green = 0, blue = 0, alpha = 1] = channels.map(Number);
  const luminance = 0.2126 * red + 0.7152 * green + 0.0722 * blue;
  return { luminance, alpha, solid: `color(srgb-linear ${red} ${green} ${blue})` };
}

/** The solid colour that `colour` gives when it is painted on `element`, or on the bare page. */
function madeSolid(root: HTMLElement, colour: string, element?: Element): string {
  const { alpha, solid } = resolve(root, colour);
  if (alpha > 0.99) return colour;
  const isDarkPage = getComputedStyle(document.documentElement).colorScheme === 'dark';
  const bare = isDarkPage ? '#121212' : '#fff';
  const behind = element
    ? madeSolid(root, getComputedStyle(element).backgroundColor, parentOf(element))
    : bare;
  return `color-mix(in srgb, ${solid} ${alpha * 100}%, ${behind})`;
}

const contrast = (one: number, other: number): number =>
  (Math.max(one, other) + 0.05) / (Math.min(one, other) + 0.05);

const opposite = (level: number): string => (level < MIDDLE_LUMINANCE ? '#fff' : '#000');

export function adjustColours(root: HTMLElement): void {
  const { style } = root;
  for (const name of [...style]) if (/^--rd-|color-scheme/.test(name)) style.removeProperty(name);
  const computed = getComputedStyle(root);
  const isSet = (name: string) => !!computed.getPropertyValue(`--reduta-${name}`);
  if (!PUBLIC_COLOURS.some(isSet)) return;

  const colourOf = (token: string) => computed.getPropertyValue(`--rd-${token}`);
  const levelOf = (token: string) => resolve(root, `var(--rd-${token})`).luminance;

  /** Moves a colour towards black or white, no further than it takes to be read on `ground`. */
  function makeReadable(token: string, ground: number, wanted = WANTED_CONTRAST): void {
    const own = colourOf(token);
    for (let share = 10; share <= 100; share += 10) {
      if (contrast(levelOf(token), ground) >= wanted) return;
      const mix = `color-mix(in srgb, ${opposite(ground)} ${share}%, ${own})`;
      style.setProperty(`--rd-${token}`, mix);
    }
  }

  // Nothing can be read for certain on a surface that lets the page show through.
  style.setProperty('--rd-surface', madeSolid(root, colourOf('surface'), parentOf(root)));
  // First the theme that suits the page's background or text, which mostly is enough.
  if (isSet('background') || isSet('text')) {
    const isDark = levelOf(isSet('background') ? 'surface' : 'text') < MIDDLE_LUMINANCE;
    style.colorScheme = isDark === isSet('background') ? 'dark' : 'light';
  }
  if (!isSet('background')) makeReadable('surface', levelOf('text'));

  const surface = levelOf('surface');
  for (const [token, name] of Object.entries(INKS)) {
    if (name !== 'border') makeReadable(token, surface, isSet(name) ? LEAST_CONTRAST : undefined);
    else if (!isSet(name)) makeReadable(token, surface, BORDER_CONTRAST);
  }
  if (!isSet('accent')) {
    makeReadable('accent', isSet('accent-text') ? levelOf('on-accent') : surface);
  }
  // A brand colour stays as it is on buttons. As the colour of a link it has to be read.
  makeReadable('link', surface);
  if (isSet('accent-text')) makeReadable('on-accent', levelOf('accent'), LEAST_CONTRAST);
  else style.setProperty('--rd-on-accent', opposite(levelOf('accent')));
}
