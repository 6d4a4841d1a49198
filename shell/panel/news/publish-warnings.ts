import { fieldName } from './merge';
import type { Work } from './work';

/** What publishing would do that its author may not mean. `now` is Warsaw's time. */
export function publishWarnings({ note, view, unseen }: Work, now: string): string[] {
  const isOnSite = view?.state === 'published';
  const warnings = [
    unseen.length > 0 &&
      `Ktoś w międzyczasie zmienił w szkicu: ${unseen.map(fieldName).join(', ')}. Te zmiany też trafią na stronę.`,
    isOnSite && note.date > now && 'Wpis ma przyszłą datę, więc do tego czasu zniknie ze strony.',
    isOnSite && view.paths.en && !note.en && 'Wersja angielska zniknie ze strony.',
    !isOnSite && note.event && note.event.startsAt < now && 'Termin wydarzenia już minął.',
  ];
  return warnings.filter((warning) => typeof warning === 'string');
}
