import type { ReactElement } from 'react';
import { OWN_MARK, shortName, spellsName, type SiteBrand } from '#contract/brand';

const LONG_NAME = 14;

/** The owner's logo, or else our mark, beside the company's name unless the logo spells it. */
export function Logo({ brand: { name, logo } }: { brand: SiteBrand }): ReactElement {
  const wordmark = shortName(name);
  const isSpelled = logo && spellsName(logo);
  return (
    <span className={wordmark.length > LONG_NAME ? 'logo long' : 'logo'}>
      {logo ? (
        <img
          src={logo.url}
          alt={isSpelled ? wordmark : ''}
          width={logo.width}
          height={logo.height}
          data-ground={logo.ground}
        />
      ) : (
        <svg width="30" height="30" viewBox="0 0 32 32" aria-hidden="true">
          <path fillRule="evenodd" d={OWN_MARK} />
        </svg>
      )}
      {!isSpelled && <span>{wordmark}</span>}
    </span>
  );
}
