import type { ReactElement } from 'react';
import { feedPath, listPath, NOTES_A_PAGE } from '#contract/news';
import { Hero } from '../sections/hero';
import { useSite } from '../site-context';
import { NoteList } from './note-list';

export function NewsListPage({ number }: { number: number }): ReactElement {
  const { edition, news, route } = useSite();
  const { hero, captions } = edition.pages.news;
  const { lang } = route;
  const last = Math.ceil(news[lang].length / NOTES_A_PAGE);
  const entries = news[lang].slice((number - 1) * NOTES_A_PAGE, number * NOTES_A_PAGE);
  return (
    <div className="news">
      <Hero copy={hero} />
      <div className="wrap">
        <NoteList entries={entries} look="archive" />
        <div className="news-foot">
          {last > 1 && (
            <nav aria-label={captions.pages}>
              {number > 1 && (
                <a className="button secondary small" rel="prev" href={listPath(lang, number - 1)}>
                  {captions.newer}
                </a>
              )}
              <span>{`${captions.page} ${number} / ${last}`}</span>
              {number < last && (
                <a className="button secondary small" rel="next" href={listPath(lang, number + 1)}>
                  {captions.older}
                </a>
              )}
            </nav>
          )}
          <a href={feedPath(lang)}>{captions.feed}</a>
        </div>
      </div>
    </div>
  );
}
