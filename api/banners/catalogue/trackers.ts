import { serviceAt, type ConsentService } from '#contract/consent-services';
import type { OwnService } from '#contract/site-banner';
import { CATALOGUE } from './catalogue';

const TRACKERS = CATALOGUE.filter(({ category }) => ['analytics', 'marketing'].includes(category));

const covers = (hosts: string[], others: string[]): boolean =>
  others.some((other) => {
    const url = URL.parse(`https://${other}`);
    return url && serviceAt(url, [{ hosts }]);
  });

/** The catalogue's tracker that a site's own service stands for, by its id, name, host or cookie. */
export function trackerBehind({
  id,
  name,
  hosts = [],
  cookies = [],
}: OwnService): ConsentService | undefined {
  // Names such as `player` are too common to prove anything.
  const telling = cookies.map((cookie) => cookie.name).filter((cookie) => cookie.startsWith('_'));
  return TRACKERS.find(
    (tracker) =>
      tracker.id === id ||
      name.toLowerCase().includes(tracker.name.toLowerCase()) ||
      tracker.cookies.some((cookie) => !cookie.domain && telling.includes(cookie.name)) ||
      covers(tracker.hosts, hosts) ||
      covers(hosts, tracker.hosts),
  );
}
