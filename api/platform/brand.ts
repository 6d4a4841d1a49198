import type { LogoShape, Shades } from '#contract/brand';

/** The owner's file is never passed on: these are its pixels, drawn anew as PNG. */
export interface Logo extends LogoShape {
  /** What sharing images and icons are drawn from. */
  large: Buffer;
  /** For pages, sharp on a dense screen. */
  small: Buffer;
  /** For mail and print, which drop or invert backgrounds, so it carries its own. */
  letterhead: { png: Buffer; width: number; height: number };
}

/** Without `shades` or `logo`, ours are shown. */
export interface Brand {
  name: string;
  shades?: Shades;
  logo?: Logo;
}

/** Those of `widgets/design/`, for what is drawn where no stylesheet of ours reaches. */
export const OWN_SHADES: Shades = {
  light: '#2146c7',
  lightSoft: '#e8edfc',
  dark: '#9db4ff',
  darkSoft: '#1a2850',
};
