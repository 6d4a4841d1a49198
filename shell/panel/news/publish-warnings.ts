import type { Note } from '#contract/news';
import type { NoteView } from '#contract/panel-news';

/** What publishing would do that its author may not mean. `now` is Warsaw's time. */
export function publishWarnings(note: Note, view: NoteView | undefined, now: string): string[] {
  const isOnSite = view?.state === 'published';
  const warnings = [
    isOnSite && note.date > now && 'Wpis ma przyszłą datę, więc do tego czasu zniknie ze strony.',
    isOnSite && view.paths.en && !note.en && 'Wersja angielska zniknie ze strony.',
    !isOnSite && note.event && note.event.startsAt < now && 'Termin wydarzenia już minął.',
  ];
  return warnings.filter((warning) => typeof warning === 'string');
}
