import type { Shades } from '#contract/brand';
import { contrast, READABLE_CONTRAST } from '#contract/contrast';

const WHITE = '#ffffff';
const BLACK = '#000000';
const DARK_PAGE = '#0b121e';

/** The most contrast that a tint, or any other background of a theme, has with its page. */
const LIGHT_TINT = 1.17;
const DARK_TINT = 1.3;
const FAINTEST_TINT = 1.12;
const TINT_PERCENT = 70;
/** Leaves room for the rounding of browsers and checkers. */
const WANTED_CONTRAST = READABLE_CONTRAST + 0.05;
/** A dark colour lightened only as far as AA looks muddy on ink. */
const LIGHTENED_CONTRAST = 6;

function mix(colour: string, other: string, percent: number): string {
  const channels = [1, 3, 5].map((at) => {
    const channel = (hex: string): number => parseInt(hex.slice(at, at + 2), 16);
    return Math.round(channel(colour) + ((channel(other) - channel(colour)) * percent) / 100);
  });
  return `#${Buffer.from(channels).toString('hex')}`;
}

/** Moves a colour towards `target`, no further than it takes. */
function moveUntil(colour: string, target: string, isEnough: (mixed: string) => boolean): string {
  const steps = Array.from({ length: 100 }, (_, percent) => mix(colour, target, percent));
  return steps.find(isEnough) ?? target;
}

/** Mostly the page's colour. An accent close to that colour is helped, so that its tint shows. */
function tint(accent: string, page: string, opposite: string, furthest: number): string {
  const faint = mix(accent, page, TINT_PERCENT);
  const seen = moveUntil(faint, opposite, (mixed) => contrast(mixed, page) >= FAINTEST_TINT);
  return moveUntil(seen, page, (mixed) => contrast(mixed, page) <= furthest);
}

/**
 * The accent, as `#rrggbb`, stays as it is in a theme where it can be read on every background.
 * Contrasts multiply, so one measure against the page covers them all, and a button's text too.
 */
export function accentShades(accent: string): Shades {
  const onLight = (colour: string): number => contrast(colour, WHITE) / LIGHT_TINT;
  const onDark = (colour: string): number => contrast(colour, DARK_PAGE) / DARK_TINT;
  return {
    light: moveUntil(accent, BLACK, (mixed) => onLight(mixed) >= WANTED_CONTRAST),
    lightSoft: tint(accent, WHITE, BLACK, LIGHT_TINT),
    dark:
      onDark(accent) >= WANTED_CONTRAST
        ? accent
        : moveUntil(accent, WHITE, (mixed) => onDark(mixed) >= LIGHTENED_CONTRAST),
    darkSoft: tint(accent, DARK_PAGE, WHITE, DARK_TINT),
  };
}
