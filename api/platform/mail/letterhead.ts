import type { SendMailOptions } from 'nodemailer';
import { shortName, spellsName } from '#contract/brand';
import { OWN_SHADES, type Brand } from '../brand';
import { markup, type Markup } from '../markup';

const LOGO_ID = 'logo@letterhead';

/** The logo travels inside the mail: a remote image would tell us when the mail is read. */
export function letterheadAttachments({ logo }: Brand): SendMailOptions['attachments'] {
  return logo && [{ cid: LOGO_ID, filename: 'logo.png', content: logo.letterhead.png }];
}

/** A table, which every mail program lays out alike. Without a logo or an accent there is none. */
export function letterhead({ name, logo, shades }: Brand): Markup | undefined {
  if (!logo && !shades) return undefined;
  const wordmark = shortName(name);
  const isSpelled = logo && spellsName(logo);
  const cells = [
    logo &&
      markup`<td width="${logo.letterhead.width}" style="padding:0 6px 10px 0"><img src="cid:${LOGO_ID}" alt="${isSpelled ? wordmark : ''}" width="${logo.letterhead.width}" height="${logo.letterhead.height}" style="display:block"></td>`,
    !isSpelled &&
      markup`<td style="padding:0 0 10px;font-size:18px;line-height:1.25;font-weight:600">${wordmark}</td>`,
  ];
  const rule = `border-bottom:3px solid ${(shades ?? OWN_SHADES).light}`;
  return markup`<table role="presentation" width="100%" style="border-collapse:collapse;margin:0 0 24px;${rule}"><tr>${cells}</tr></table>`;
}
