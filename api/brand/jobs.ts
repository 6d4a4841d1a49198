// What the server and its drawing process say to each other.
import type { SharingCard } from '#contract/brand';
import type { Brand, Logo } from '#platform/brand';

export interface LogoFile {
  format: 'svg' | 'png';
  bytes: Buffer;
}

export const ICONS = ['icon.svg', 'favicon.ico', 'apple-touch-icon.png', 'icon-512.png'] as const;
export type IconName = (typeof ICONS)[number];

export type Job =
  | { kind: 'logo'; file: LogoFile }
  | { kind: 'card'; brand: Brand; card: SharingCard }
  | { kind: 'icon'; brand: Brand; icon: IconName };

export interface Results {
  logo: Logo;
  card: Buffer;
  icon: Buffer;
}
