import type { ReactNode } from 'react';
import { parseText, wordsOf } from '#contract/rich-text';
import { routeIn } from '../routes';
import { useSite } from '../site-context';
import type { Deadline, List, SectionCopy } from './copy';
import { daysBetween } from './deadlines';

/** The nearest date in the calendars of these pages. Once all have passed, it shows nothing. */
export function NextDeadline({ of }: { of: ('nis2' | 'aiAct')[] }): ReactNode {
  const { edition, route, today } = useSite();
  const { typeset, phrases, shell, pages, routes } = edition;
  const [next] = of
    .flatMap((page) => {
      const calendar: SectionCopy & { deadlines: List<Deadline> } = pages[page].calendar;
      const href = `${page === route.id ? '' : routeIn(route.lang, page).path}#${calendar.id}`;
      const deadlines = calendar.hidden ? [] : Object.values(calendar.deadlines);
      return deadlines.map((deadline) => ({ ...deadline, page, href }));
    })
    .filter(({ date }) => date >= today)
    .sort((a, b) => a.date.localeCompare(b.date));
  if (!next) return null;
  const sentences = new Intl.Segmenter(route.lang, { granularity: 'sentence' });
  const [first] = sentences.segment(wordsOf(parseText(next.text)));
  return (
    <a className="next-deadline" href={next.href}>
      <strong>
        {shell.nextDeadline} {routes[next.page].name}:{' '}
        <time className="nowrap" dateTime={next.date}>
          {typeset(next.date)}
        </time>
      </strong>{' '}
      <em>{typeset(phrases.distance(daysBetween(today, next.date)))}</em>{' '}
      <span>{first?.segment}</span>
    </a>
  );
}
