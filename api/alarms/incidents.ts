import { INCIDENT_MINUTES, type Incident, type RecordIncident } from '#contract/alarms';
import type { Database } from '#platform/db/database';
import type { Platform } from '#platform/platform';
import { fromNow, MINUTE } from '#platform/time';

// An incident is stored, since `doctor` and the other servers must know of it too. It lives among
// the rate limits' counters, which expire by themselves and are in no backup.

const PREFIX = 'incident:';

/** It never delays or fails a request, and a flood costs one write a minute. */
export function incidentRecorder({ database, log }: Platform): RecordIncident {
  const recordedAt = new Map<string, number>();
  return (incident) => {
    const key = PREFIX + JSON.stringify(incident);
    if (Date.now() - (recordedAt.get(key) ?? 0) < MINUTE) return;
    recordedAt.set(key, Date.now());
    const $set = { incident, expire: fromNow(INCIDENT_MINUTES[incident.kind] * MINUTE) };
    database
      .withinDeadline(() => database.rateLimits.updateOne({ key }, { $set }, { upsert: true }))
      .catch((err: unknown) => log.warn({ err, alarm: incident.kind }, 'an alarm was not stored'));
  };
}

export async function incidentAlarms(database: Database): Promise<Incident[]> {
  await database.ready();
  return database.rateLimits
    .find<{ incident: Incident }>({ key: new RegExp(`^${PREFIX}`), expire: { $gt: new Date() } })
    .map(({ incident }) => incident)
    .toArray();
}
