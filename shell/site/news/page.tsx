import type { ReactElement } from 'react';
import { useSite } from '../site-context';
import { NewsListPage } from './list-page';
import { NotePage } from './note-page';

export function NewsPage(): ReactElement {
  const { newsPage = { number: 1 } } = useSite().route;
  return 'entry' in newsPage ? <NotePage {...newsPage} /> : <NewsListPage {...newsPage} />;
}
