import { FileText } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { Language } from '#contract/language';
import { Button } from '../ui/button';
import { SAVED_REPLIES_PATH, useSavedReplies } from './use-saved-replies';
import './saved-replies.css';

interface PickerProps {
  lang: Language;
  onPick: (text: string) => void;
}

/** Buttons, not a select: arrow keys on a select would insert every text on the way. */
export function SavedReplyPicker({ lang, onPick }: PickerProps): ReactNode {
  const { data, error } = useSavedReplies();
  const offered = data?.savedReplies.filter((saved) => saved.lang === lang) ?? [];
  return (
    <div className="saved-picker cluster" role="group" aria-label="Szablony odpowiedzi">
      {offered.map(({ id, title, text }) => (
        <Button key={id} icon={FileText} onClick={() => onPick(text)}>
          <span className="visually-hidden">Wstaw szablon: </span>
          {title}
        </Button>
      ))}
      {error && <span className="muted small">Nie udało się wczytać szablonów.</span>}
      <Link className="small" href={SAVED_REPLIES_PATH}>
        {data?.savedReplies.length === 0 ? 'Dodaj szablon odpowiedzi' : 'Edytuj szablony'}
      </Link>
    </div>
  );
}
