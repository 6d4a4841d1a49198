import type { ReactElement } from 'react';
import { ServiceLinks } from '../../layout/route-links';
import type { Page, PageSeo } from '../../page';
import type { HeroCopy } from '../../sections/copy';
import { Hero } from '../../sections/hero';

const seo: PageSeo = {
  title: 'Nie znaleziono strony',
  description: 'Pod tym adresem nie ma strony. Przejdź do strony głównej lub wybierz usługę.',
  keywords: ['błąd 404'],
};

const hero: HeroCopy = {
  label: 'Błąd 404',
  title: 'Tej strony nie ma na naszym planie',
  lead: 'Adres może zawierać literówkę albo strona została przeniesiona. Wybierz jedną z usług lub napisz, czego szukasz.',
  actions: [
    { label: 'Wróć na stronę główną', href: '/' },
    { label: 'Napisz do nas', href: '/kontakt' },
  ],
};

function Content(): ReactElement {
  return (
    <div className="not-found">
      <Hero copy={hero}>
        <div>
          <h2 className="label">Nasze usługi</h2>
          <ServiceLinks />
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

export default { Content, seo } satisfies Page;
