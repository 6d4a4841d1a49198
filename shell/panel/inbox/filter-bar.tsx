import { Search, SlidersHorizontal } from 'lucide-react';
import { useId, useState, type ReactNode } from 'react';
import { MAX_SEARCH_LENGTH, type MessageFilter, type StatusFilter } from '#contract/panel-messages';
import { Count } from '../ui/badge';
import { Button } from '../ui/button';
import { countNarrowing, type FilterChange } from './filter';
import { FilterFields } from './filter-fields';
import { useCounts } from './use-messages';

const VIEWS: [StatusFilter, string][] = [
  ['inbox', 'Odebrane'],
  ['overdue', 'Po terminie'],
  ['mine', 'Moje'],
  ['new', 'Nowe'],
  ['in_progress', 'W toku'],
  ['done', 'Zakończone'],
  ['spam', 'Spam'],
];

interface FilterBarProps {
  filter: MessageFilter;
  onChange: (change: FilterChange) => void;
  typed: string;
}

/** On a phone the views scroll sideways. Call it once the counts have given them their width. */
function scrollIntoRow(chip: HTMLElement | null): void {
  const row = chip?.parentElement;
  if (row) row.scrollLeft = chip.offsetLeft - (row.clientWidth - chip.offsetWidth) / 2;
}

export function FilterBar({ filter, onChange, typed }: FilterBarProps): ReactNode {
  const counts: Partial<Record<StatusFilter, number>> = useCounts() ?? {};
  const view = filter.status ?? 'inbox';
  const narrowing = countNarrowing(filter);
  const [expanded, setExpanded] = useState(narrowing > 0);
  const fieldsId = useId();

  return (
    <div className="filters" role="search">
      <div className="filters-search">
        <Search aria-hidden />
        <input
          type="search"
          aria-label="Szukaj w wiadomościach"
          placeholder="Nazwisko, firma, e-mail, treść"
          autoComplete="off"
          spellCheck={false}
          maxLength={MAX_SEARCH_LENGTH}
          value={typed}
          onChange={(event) => onChange({ text: event.target.value })}
        />
        <Button
          icon={SlidersHorizontal}
          aria-expanded={expanded}
          aria-controls={fieldsId}
          onClick={() => setExpanded(!expanded)}
        >
          Filtry <Count value={narrowing} label="aktywne" />
        </Button>
      </div>
      <div id={fieldsId} hidden={!expanded}>
        {expanded && <FilterFields filter={filter} onChange={onChange} />}
      </div>
      <div className="chips" role="group" aria-label="Status">
        {VIEWS.map(([status, name]) => (
          <button
            key={status}
            ref={status === view && 'new' in counts ? scrollIntoRow : undefined}
            type="button"
            aria-pressed={status === view}
            onClick={() => onChange({ status: status === 'inbox' ? '' : status })}
          >
            {name} <Count value={counts[status]} urgent={status === 'overdue'} />
          </button>
        ))}
      </div>
    </div>
  );
}
