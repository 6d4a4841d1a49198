import type { ReactElement } from 'react';
import { ServiceLinks } from '../../layout/menu-links';
import { Hero } from '../../sections/hero';
import { useEdition, useSite } from '../../site-context';

export function NotFoundPage(): ReactElement {
  const copy = useEdition().pages.notFound;
  const { header } = useSite();
  return (
    <div className="not-found">
      <Hero copy={copy.hero}>
        <div>
          <h2 className="label">{copy.services}</h2>
          <ServiceLinks items={header.services} />
        </div>
      </Hero>
      <div className="wrap">
        <p className="note" lang="en">
          <strong>404 Page Not Found</strong>{' '}
          <span>Did you forget to add the page to the router?</span>
        </p>
      </div>
    </div>
  );
}
