import type { ReactElement } from 'react';
import { Icon } from '../../../layout/icon';
import { typeset } from '../../../../shared/typeset';
import { FIGURES, KINDS, type Question } from './questions';
import { ANNEX_1_SECTORS, ANNEX_2_SECTORS, OTHER_SECTOR, UNKNOWN_SECTOR } from './sectors';

const option = (sector: string): ReactElement => <option key={sector}>{sector}</option>;

export function Fields({ asked }: { asked: Question[] }): ReactElement {
  const isHidden = (question: string): boolean => !asked.includes(question as Question);
  return (
    <>
      <div>
        <label htmlFor="check-kind">Rodzaj podmiotu</label>
        <div className="select">
          <select id="check-kind" name="kind" aria-describedby="check-kind-hint">
            <option value="">Wybierz rodzaj</option>
            {Object.entries(KINDS).map(([kind, label]) => (
              <option key={kind} value={kind}>
                {label}
              </option>
            ))}
          </select>
          <Icon name="chevron" />
        </div>
        <p id="check-kind-hint" className="note">
          Jeśli pasuje kilka odpowiedzi, sprawdź każdą. Liczy się najsurowszy wynik.
        </p>
      </div>
      <div hidden={isHidden('sector')}>
        <label htmlFor="check-sector">Sektor</label>
        <div className="select">
          <select id="check-sector" name="sector">
            <option value="">Wybierz sektor</option>
            <optgroup label="Sektory kluczowe">{ANNEX_1_SECTORS.map(option)}</optgroup>
            <optgroup label="Sektory ważne">{ANNEX_2_SECTORS.map(option)}</optgroup>
            {[OTHER_SECTOR, UNKNOWN_SECTOR].map(option)}
          </select>
          <Icon name="chevron" />
        </div>
      </div>
      {Object.entries(FIGURES).map(([name, { legend, bands }]) => (
        <fieldset key={name} hidden={isHidden(name)}>
          <legend>{typeset(legend)}</legend>
          <div className="bands">
            {bands.map(([label, figure]) => (
              <label key={figure}>
                <input type="radio" name={name} value={figure} />
                {label}
              </label>
            ))}
          </div>
        </fieldset>
      ))}
      <label className="tick" hidden={isHidden('group')}>
        <input type="checkbox" name="group" />
        Należymy do grupy kapitałowej
      </label>
    </>
  );
}
