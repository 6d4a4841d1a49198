import { createHash } from 'node:crypto';
import { BRAND_DATA_ID, brandCss, type SiteBrand } from '#contract/brand';
import type { Brand } from '#platform/brand';
import { markup } from '#platform/markup';

export const LOGO_PATH = '/brand/logo.png';

/** The part of the brand that pages get. */
export function siteBrand({ name, shades, logo }: Brand): SiteBrand {
  const version = createHash('sha256')
    .update(JSON.stringify([name, shades]))
    .update(logo?.large ?? '')
    .digest('hex')
    .slice(0, 8);
  if (!logo) return { name, version, shades };
  const { width, height, ground } = logo;
  const url = `${LOGO_PATH}?v=${version}`;
  return { name, version, shades, logo: { width, height, ground, url } };
}

/** Puts the brand into the panel's page, which is built without one. */
export function brandPanelPage(html: string, brand: SiteBrand): string {
  const style = brand.shades && markup`<style>${{ markup: brandCss(brand) }}</style>`;
  const data = markup`<meta id="${BRAND_DATA_ID}" data-brand="${JSON.stringify(brand)}">`;
  // A function, so that a `$` in the name is not read as a pattern.
  return html
    .replace('"/icon.svg"', `"/icon.svg?v=${brand.version}"`)
    .replace('</title>', () => markup` · ${brand.name}</title>${style}${data}`.markup);
}
