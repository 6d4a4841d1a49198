import { SCAN_FAILURES, scansPath } from '#contract/panel-scans';
import type { GapReason } from '#contract/scan';
import type { MailConfig } from '#platform/config/mail';
import { letter } from '#platform/mail/letter';
import { createMailer, type Mail } from '#platform/mail/mailer';
import { DAY, fromNow, MINUTE, warsawTime } from '#platform/time';
import { POLISH } from '../report/words-pl';
import type { Concern, ScanDocument } from './collections';
import type { ScanParts } from './parts';
import { recipientsOf } from './recipients';

/** Longer than a send can take, so it is also the lease. */
const RETRY_MS = 15 * MINUTE;
const GIVE_UP_MS = 7 * DAY;
const MAX_NAMES = 15;

const LABELS: Record<Exclude<Concern['kind'], 'unfinished'>, string> = {
  leak: 'Nowe wycieki',
  undeclared: 'Nowe usługi, których brakuje w banerze',
  question: 'Nowe kwestie do wyjaśnienia',
};

function newsMail(
  { _id, url, createdAt, news = [], summary, failure }: ScanDocument,
  partner: string,
  publicUrl: string,
): Omit<Mail, 'to'> {
  const namesOf = (kind: string) => {
    const names = news.flatMap((concern) => (concern.kind === kind ? concern.name : []));
    return names.slice(0, MAX_NAMES).join(', ') + (names.length > MAX_NAMES ? ' i inne' : '');
  };
  const reasons = news.flatMap(({ kind, name }) =>
    kind === 'unfinished' && summary ? POLISH.gaps[name as GapReason] : [],
  );
  const hasFailed = !summary?.phases.length;
  const heading = `Cotygodniowy skan ${hasFailed ? 'się nie powiódł' : 'wykazał zmiany'}: ${partner}`;
  return {
    id: `${_id}.scan`,
    subject: heading,
    ...letter('pl', [
      { heading },
      { paragraph: summary?.text ?? SCAN_FAILURES[failure ?? 'crashed'] },
      {
        facts: [
          ['Witryna', url],
          ['Czas', warsawTime(createdAt)],
          ...Object.entries(LABELS).map(([kind, label]): [string, string] => [
            label,
            namesOf(kind),
          ]),
          ['Przyczyna niepełnego wyniku', reasons.join(' ')],
        ],
      },
      { link: `${publicUrl}/panel${scansPath(partner)}`, label: 'Otwórz wynik w panelu' },
      {
        footnote:
          'Piszemy tylko wtedy, gdy pojawi się coś nowego. Cotygodniowy skan możesz wyłączyć w panelu.',
      },
    ]),
  };
}

/** Mails what one weekly scan has newly found, if any is waiting. */
export async function sendNews(parts: ScanParts, mail: MailConfig): Promise<void> {
  const { config, database, log } = parts;
  const scan = await database.scans.findOneAndUpdate(
    { mailDueAt: { $lte: new Date() } },
    { $set: { mailDueAt: fromNow(RETRY_MS) } },
    { projection: { report: 0 } },
  );
  if (!scan) return;
  const schedule = await database.scanSchedules.findOne({ _id: scan.partnerId });
  const partner = await parts.findPartner(scan.partnerId);

  if (schedule && partner && scan.createdAt > fromNow(-GIVE_UP_MS)) {
    const to = recipientsOf(config, await parts.emailOf(schedule.username)).map((address) => ({
      name: '',
      address,
    }));
    const mailer = createMailer(mail);
    const outcome = await mailer
      .send({ to, ...newsMail(scan, partner.name, config.publicUrl) })
      .finally(mailer.close);
    const { result, error } = outcome;
    log[result === 'sent' ? 'info' : 'warn']({ scan: scan._id, result, error }, 'scan mail');
    // Sending again for one deferred recipient would give the others a second copy.
    const hasReachedSome = 'deferred' in outcome && (outcome.deferred?.length ?? 0) < to.length;
    if (result !== 'sent' && !hasReachedSome) return;
  }
  await database.scans.updateOne({ _id: scan._id }, { $unset: { mailDueAt: 1 } });
}
