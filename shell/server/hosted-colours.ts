import { contrast, READABLE_CONTRAST } from '#contract/contrast';
import { HOSTED_COLOURS, type HostedOptions } from '#contract/hosted-form';

/** The `--rd-surface` of each theme, for which our own colours of text were chosen. */
const SURFACES = { light: '#ffffff', dark: '#131c2c' };
/** Our colours stay readable on a background that differs from their surface by no more than this. */
const NEAR_SURFACE = 1.15;
const INKS = ['text', 'muted', 'danger', 'success', 'border'];

const inkOn = (ground: string): string =>
  contrast(ground, '#fff') > contrast(ground, '#000') ? '#fff' : '#000';

const readable = (colour: string | undefined, ground: string): string =>
  colour && contrast(colour, ground) >= READABLE_CONTRAST ? colour : inkOn(ground);

/** The colours in a hosted form's address, and those that must follow them even without JavaScript. */
export function colourCss(options: HostedOptions): string {
  const colours = HOSTED_COLOURS.map((name) => /^#?([\da-f]{6})$/i.exec(options[name] ?? '')?.[1]);
  const [accent, accentText, background] = colours.map((hex) => hex && `#${hex}`);
  const given = HOSTED_COLOURS.flatMap((name, index) =>
    colours[index] ? `--reduta-${name}:#${colours[index]}` : [],
  );

  const following: string[] = [];
  if (background) {
    const scheme = inkOn(background) === '#fff' ? 'dark' : 'light';
    following.push(`color-scheme:${scheme}`, `--rd-link:${readable(accent, background)}`);
    if (contrast(background, SURFACES[scheme]) > NEAR_SURFACE) {
      following.push(...INKS.map((token) => `--rd-${token}:${inkOn(background)}`));
    }
  } else if (accent) {
    const links = Object.values(SURFACES).map((surface) => readable(accent, surface));
    following.push(`--rd-link:light-dark(${links.join()})`);
  }
  if (accent) following.push(`--rd-on-accent:${readable(accentText, accent)}`);
  else if (accentText) following.push(`--rd-accent:${inkOn(accentText)}`);

  return `:root{${given.join(';')}}#form-root .reduta-theme{${following.join(';')}}`;
}
