import type { Language } from '#contract/language';
import type { Brand } from '../brand';
import { markup, type Markup } from '../markup';
import { letterhead } from './letterhead';
import { withLinks } from './links';

/** A mail is a list of these, so its text and its HTML cannot differ, and all text is escaped. */
export type Block =
  | { heading: string }
  | { paragraph: string }
  /** A paragraph by staff. Its addresses become links, which a visitor's words never do. */
  | { authored: string }
  | { quote: string }
  /** An earlier mail or message, marked the way that mail programs do. */
  | { cited: string }
  | { facts: [label: string, value: string | null | undefined][] }
  | { link: string; label: string }
  | { footnote: string };

const lines = (text: string, show: (line: string) => Markup | string = String): Markup[] =>
  text.split('\n').map((line, index) => markup`${index > 0 && markup`<br>\n`}${show(line)}`);

function toText(block: Block): string {
  if ('facts' in block) {
    return block.facts.flatMap(([label, value]) => (value ? `${label}: ${value}` : [])).join('\n');
  }
  if ('link' in block) return `${block.label}: ${block.link}`;
  if ('cited' in block) return block.cited.replace(/^/gm, '> ');
  return Object.values(block).join('');
}

const MUTED = 'color:#565f6e';

function toHtml(block: Block, { shades }: Brand): Markup {
  if ('heading' in block) {
    return markup`<h1 style="font-size:20px;line-height:1.3;margin:0 0 16px">${block.heading}</h1>`;
  }
  if ('paragraph' in block) return markup`<p style="margin:0 0 16px">${lines(block.paragraph)}</p>`;
  if ('authored' in block) {
    return markup`<p style="margin:0 0 16px">${lines(block.authored, withLinks)}</p>`;
  }
  if ('footnote' in block) {
    return markup`<p style="margin:24px 0 0;font-size:13px;${MUTED}">${lines(block.footnote)}</p>`;
  }
  if ('quote' in block) {
    return markup`<div dir="auto" style="margin:0 0 16px;padding:12px 16px;background:#f4f3ef">${lines(block.quote)}</div>`;
  }
  if ('cited' in block) {
    return markup`<blockquote type="cite" dir="auto" style="margin:0;padding-left:12px;border-left:2px solid #c9ccd3;${MUTED}">${lines(block.cited)}</blockquote>`;
  }
  if ('link' in block) {
    const colour = shades ? `;color:${shades.light}` : '';
    return markup`<p style="margin:0 0 24px"><a href="${block.link}" style="font-weight:600${colour}">${block.label}</a></p>`;
  }
  const rows = block.facts.map(
    ([label, value]) =>
      value &&
      markup`<tr valign="top"><th align="left" style="padding:2px 16px 2px 0;font-weight:400;${MUTED}">${label}</th><td style="padding:2px 0;overflow-wrap:anywhere">${value}</td></tr>\n`,
  );
  return markup`<table style="border-collapse:collapse;margin:0 0 16px">\n${rows}</table>`;
}

export interface Letter {
  text: string;
  /** The mailer gives the brand, so every kind of mail has the same letterhead. */
  html: (brand: Brand) => string;
}

export function letter(lang: Language, blocks: Block[]): Letter {
  const page =
    'max-width:600px;font:16px/1.5 system-ui,Arial,sans-serif;color:#101826;overflow-wrap:break-word';
  return {
    text: `${blocks.map(toText).join('\n\n')}\n`,
    html: (brand) =>
      markup`<!doctype html><html lang="${lang}"><meta name="viewport" content="width=device-width">
<body><div style="${page}">${letterhead(brand)}
${blocks.map((block) => [toHtml(block, brand), '\n'])}</div></body></html>`.markup,
  };
}
