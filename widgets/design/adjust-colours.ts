// A page may set any one of the `--reduta-*` colours. Those that it leaves to us then have to be
// readable beside it, in either theme.

/** WCAG AA asks for 4.5. The rest is for notes and placeholders, whose background is tinted. */
const WANTED_CONTRAST = 5;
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

/** Null for a colour that lets the page show through. */
function luminance(root: HTMLElement, colour: string): number | null {
  // The browser resolves the colour. This property has no effect on an HTML element.
  root.style.floodColor = `color-mix(in srgb-linear, ${colour}, ${colour})`;
  const channels = getComputedStyle(root).floodColor.match(/-?[\d.]+(e-\d+)?/g) ?? [];
  const [red = 0, green = 0, blue = 0, alpha = 1] = channels.map(Number);
  return alpha < 0.5 ? null : 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

const contrast = (one: number, other: number): number =>
  (Math.max(one, other) + 0.05) / (Math.min(one, other) + 0.05);

const opposite = (level: number): string => (level < MIDDLE_LUMINANCE ? '#fff' : '#000');

export function adjustColours(root: HTMLElement): void {
  const { style } = root;

  const computed = getComputedStyle(root);
  const isSet = (name: string) => !!computed.getPropertyValue(`--reduta-${name}`);

  const levelOf = (token: string) => luminance(root, `var(--rd-${token})`);

  /** Moves a colour towards black or white, no further than it takes to be read on `ground`. */
  function makeReadable(token: string, ground: number | null, wanted = WANTED_CONTRAST): void {
    if (ground === null) return;
    const own = computed.getPropertyValue(`--rd-${token}`);
    for (let share = 10; share <= 100; share += 10) {
      if (contrast(levelOf(token) ?? 0, ground) >= wanted) return;
      style.setProperty(
        `--rd-${token}`,
        `color-mix(in srgb, ${opposite(ground)} ${share}%, ${own})`,
      );
    }
  }

  // First the theme that suits the page's background or text, which mostly is enough.
  const lead = isSet('background') ? levelOf('surface') : isSet('text') ? levelOf('text') : null;
  if (lead !== null) {
    style.colorScheme = lead < MIDDLE_LUMINANCE === isSet('background') ? 'dark' : 'light';
  }
  if (!isSet('background')) makeReadable('surface', levelOf('text'));

  const surface = levelOf('surface');
  for (const [token, name] of Object.entries(INKS)) {
    if (!isSet(name)) makeReadable(token, surface, name === 'border' ? BORDER_CONTRAST : undefined);
  }
  if (!isSet('accent'))
    makeReadable('accent', isSet('accent-text') ? levelOf('on-accent') : surface);
  // A brand colour stays as it is on buttons. As the colour of a link it has to be read.
  if (!isSet('accent') || !isSet('background')) makeReadable('link', surface);
  const accent = levelOf('accent');
  if (!isSet('accent-text') && accent !== null)
    style.setProperty('--rd-on-accent', opposite(accent));
}
