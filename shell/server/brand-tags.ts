import { brandCss, type SiteBrand } from '#contract/brand';

/** The owner's accent and icons, for the head of a page. */
export function brandTags(brand: SiteBrand): string[] {
  const { version } = brand;
  return [
    ...(brand.shades ? [`<style>${brandCss(brand)}</style>`] : []),
    `<link rel="icon" href="/favicon.ico?v=${version}" sizes="32x32">`,
    `<link rel="icon" href="/icon.svg?v=${version}" type="image/svg+xml">`,
    `<link rel="apple-touch-icon" href="/apple-touch-icon.png?v=${version}">`,
  ];
}
