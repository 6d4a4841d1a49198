import type { ReactElement } from 'react';
import { RESPONSE_HOURS } from '../../../api/contract/response-times';
import { typeset } from '../../shared/typeset';
import type { Item } from './copy';

const within = (hours: number): string => `do ${hours} {godziny|godzin}`;

export const RESPONSE_PROMISES: Item[] = [
  { title: within(RESPONSE_HOURS.confirmation), text: 'Potwierdzenie otrzymania wiadomości' },
  { title: within(RESPONSE_HOURS.answer), text: 'Szczegółowa odpowiedź konsultanta' },
  { title: within(RESPONSE_HOURS.meeting), text: 'Propozycja terminu spotkania' },
];

export function PromiseList(): ReactElement {
  return (
    <dl className="pairs">
      {RESPONSE_PROMISES.map(({ title, text }) => (
        <div key={text}>
          <dt>{typeset(title)}</dt>
          <dd>{typeset(text)}</dd>
        </div>
      ))}
    </dl>
  );
}
