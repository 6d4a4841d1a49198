import type { Config } from '#platform/config/config';
import { OperatorError } from '#platform/operator-error';
import { draw } from './draw';
import { readLogoFile } from './logo-file';

/** Completes the settings with the logo. Only commands that show it call this, as it takes a moment. */
export async function withLogo(config: Config, distDir: string): Promise<Config> {
  const { logoPath, mail } = config;
  if (!logoPath) return config;
  try {
    const logo = await draw(distDir, { kind: 'logo', file: readLogoFile(logoPath) });
    const brand = { ...config.brand, logo };
    return { ...config, brand, mail: mail && { ...mail, brand } };
  } catch (error) {
    const { message } = error as Error;
    throw new OperatorError(`Bad setting BRAND_LOGO: cannot use ${logoPath}: ${message}`);
  }
}
