import { draw } from '../../brand/draw';
import { IMAGE_CHARACTERS } from '../../brand/image-characters';
import { readLogoFile } from '../../brand/logo-file';
import { DEFAULT_COMPANY_NAME } from '#contract/company';
import type { Config } from '#platform/config/config';
import { findingsOn, type Finding } from '../../app/go-live/finding';

export const onBrand = findingsOn('Brand');

function hasLiveText(logoPath: string): boolean {
  const { format, bytes } = readLogoFile(logoPath);
  return format === 'svg' && /<(\w+:)?text\b/.test(bytes.toString());
}

function warnings({ brand: { name }, logoPath, mail }: Config): string[] {
  const missing = [...name.normalize()].filter((letter) => !IMAGE_CHARACTERS.includes(letter));
  const sender = mail?.from.name ?? '';
  const hasOurSender =
    sender.includes(DEFAULT_COMPANY_NAME) && !name.includes(DEFAULT_COMPANY_NAME);
  return [
    missing.length > 0 && `sharing images cannot show ${missing.join(' ')} of COMPANY_NAME`,
    logoPath &&
      hasLiveText(logoPath) &&
      'text in BRAND_LOGO is drawn in our font. Convert it to outlines.',
    hasOurSender && `mail comes from "${sender}". Change the name in MAIL_FROM.`,
  ].flatMap((text) => text || []);
}

/** Takes the settings with their logo read, and draws a sharing image as the server would. */
export async function checkBrand(config: Config, distDir: string): Promise<Finding[]> {
  const { brand, logoPath } = config;
  const { name, shades } = brand;
  try {
    await draw(distDir, { kind: 'card', brand, card: { path: '', title: name, tagline: name } });
  } catch (error) {
    return [onBrand('fail', `cannot draw a sharing image: ${(error as Error).message}`)];
  }
  const accent = shades
    ? `accent ${shades.light} on light and ${shades.dark} on dark`
    : 'the default accent';
  return [
    onBrand('ok', `${logoPath ?? 'the default logo'}; ${accent}`),
    ...warnings(config).map((text) => onBrand('warn', text)),
  ];
}
