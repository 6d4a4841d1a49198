import type { ReactElement } from 'react';
import { LegalPage } from '../../legal/legal-page';
import type { Page } from '../../page';
import { useSite } from '../../site-context';
import { cookieNotice, seo } from './copy';

function Content(): ReactElement {
  return <LegalPage {...cookieNotice(useSite())} />;
}

export default { Content, seo } satisfies Page;
