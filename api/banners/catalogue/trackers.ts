import { serviceAt, type ConsentService } from '../../contract/consent-services';
import type { OwnService } from '../../contract/site-banner';
import { CATALOGUE } from './catalogue';

const TRACKERS = CATALOGUE.filter(({ category }) => ['analytics', 'marketing'].includes(category));

const covers = (hosts: string[], others: string[]): boolean =>
  others.some((other) => {
    const url = URL.parse(`https://${other}`);
    return url && serviceAt(url, [{ hosts }]);
  });

/** The catalogue's tracker that a site's own service stands for, by its id, its name or a host. */
export function trackerBehind({ id, name, hosts = [] }: OwnService): ConsentService | undefined {
  return TRACKERS.find(
    (tracker) =>
      tracker.id === id ||
      tracker.name.toLowerCase() === name.toLowerCase() ||
      covers(tracker.hosts, hosts) ||
      covers(hosts, tracker.hosts),
  );
}
