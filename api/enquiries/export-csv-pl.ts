import { ADDED_FIELDS, FIELDS, type ContactField } from '#contract/contact-fields';
import type { Language } from '#contract/language';
import { OUTCOME_LABELS } from '#contract/outcomes';
import { STATUS_NAMES } from '#contract/panel-messages';
import { SERVICE_LABELS } from '#contract/services';
import { describeSignals } from '#contract/spam';
import type { Delivery, HistoryStep } from '#contract/stored-enquiry';
import { UTM_PARAMETERS } from '#contract/utm';
import type { ReadableColumn } from '#platform/csv-readable';
import { warsawTime } from '#platform/time';
import type { ExportRecord } from './export-record';

// The format `csv-pl`, for people: Polish headers and words, and times in Warsaw.

type Column = ReadableColumn<ExportRecord>;

const LANGUAGE_NAMES: Record<Language, string> = { pl: 'polski', en: 'angielski' };

const DELIVERY_STATES: Record<Delivery['state'], string> = {
  pending: 'czeka na wysłanie',
  sent: 'wysłano',
  failed: 'nie udało się wysłać',
  skipped: 'pominięto',
};

const UTM_HEADERS = {
  utm_source: 'UTM: źródło',
  utm_medium: 'UTM: medium',
  utm_campaign: 'UTM: kampania',
};

function describeStep(step: HistoryStep): string {
  switch (step.kind) {
    case 'status':
      return `status „${STATUS_NAMES[step.status]}”`;
    case 'assignee':
      return step.assignee ? `sprawę prowadzi ${step.assignee}` : 'oddano sprawę';
    case 'answered':
      return step.answered ? 'oznaczono odpowiedź jako wysłaną' : 'cofnięto oznaczenie odpowiedzi';
    case 'outcome':
      return step.outcome ? `wynik „${OUTCOME_LABELS[step.outcome]}”` : 'usunięto wynik';
  }
}

const line = (at: Date, who: string, what: string): string => `${warsawTime(at)}, ${who}: ${what}`;

const field = (name: ContactField): Column => [FIELDS[name].label.pl, (record) => record[name]];

export function polishColumns(channelLabel: (channel: string) => string): Column[] {
  return [
    ['Otrzymano', ({ createdAt }) => createdAt],
    ...(['firstName', 'lastName', 'email', 'company'] as const).map(field),
    [FIELDS.service.label.pl, ({ service }) => service && SERVICE_LABELS.pl[service]],
    field('message'),
    ['Status', ({ status }) => STATUS_NAMES[status]],
    ['Wynik', ({ outcome }) => outcome && OUTCOME_LABELS[outcome]],
    ['Prowadzi', ({ assignee }) => assignee],
    ['Odpowiedziano', ({ answeredAt }) => answeredAt],
    ['Zakończono', ({ doneAt }) => doneAt],
    [
      'Odpowiedzi',
      ({ replies }) =>
        replies?.map(({ createdAt, sender, delivery, text }) =>
          line(createdAt, `${sender.name} (${DELIVERY_STATES[delivery.state]})`, text),
        ),
    ],
    ['Notatki', ({ notes }) => notes?.map((note) => line(note.createdAt, note.author, note.text))],
    [
      'Historia',
      ({ history }) =>
        history?.map((entry) => line(entry.at, entry.actor ?? 'system', describeStep(entry))),
    ],
    ['Język', ({ lang }) => LANGUAGE_NAMES[lang]],
    ['Źródło', ({ source }) => source.partner ?? 'Nasza strona'],
    ['Witryna', ({ source }) => source.origin],
    ['Podstrona', ({ source }) => source.page],
    ['Kampania', ({ source }) => source.campaign],
    ['Referencja', ({ source }) => source.reference],
    ...UTM_PARAMETERS.map((name): Column => [UTM_HEADERS[name], ({ source }) => source[name]]),
    ['Powód kwarantanny', ({ quarantine }) => quarantine && describeSignals(quarantine.reasons)],
    ['Cechy spamu', ({ suspicion }) => suspicion && describeSignals(suspicion)],
    [
      'Wysyłki',
      ({ deliveries }) =>
        Object.entries(deliveries).map(
          ([channel, { state }]) => `${channelLabel(channel)}: ${DELIVERY_STATES[state]}`,
        ),
    ],
    ['Wersja klauzuli', ({ noticeVersion }) => `z dnia ${noticeVersion}`],
    ['Termin usunięcia', ({ expiresAt }) => expiresAt],
    ['Identyfikator', ({ _id }) => _id],
    [
      'Wersja polityki prywatności',
      ({ policyVersion }) =>
        policyVersion?.includes('T')
          ? new Date(policyVersion)
          : policyVersion && `z dnia ${policyVersion}`,
    ],
    ...ADDED_FIELDS.map(field),
  ];
}
