import type { ReactElement } from 'react';
import { WORDING } from '#shell/site/i18n/wording';
import { Icon } from '#shell/site/layout/icon';
import type { SelfCheckCopy } from './copy';
import type { Question } from './questions';

const FIGURES = ['staff', 'turnover', 'balance'] as const;

function options(labels: Record<string, string>): ReactElement[] {
  return Object.entries(labels).map(([value, label]) => (
    <option key={value} value={value}>
      {label}
    </option>
  ));
}

export function Fields({ copy, asked }: { copy: SelfCheckCopy; asked: Question[] }): ReactElement {
  const { questions, hints } = copy;
  const isHidden = (question: Question): boolean => !asked.includes(question);
  return (
    <>
      <div>
        <label htmlFor="check-kind">{questions.kind}</label>
        <div className="select">
          <select id="check-kind" name="kind" aria-describedby="check-kind-hint">
            <option value="">{hints.chooseKind}</option>
            {options(copy.kinds)}
          </select>
          <Icon name="chevron" />
        </div>
        <p id="check-kind-hint" className="note">
          {hints.kind}
        </p>
      </div>
      <div hidden={isHidden('sector')}>
        <label htmlFor="check-sector">{questions.sector}</label>
        <div className="select">
          <select id="check-sector" name="sector">
            <option value="">{hints.chooseSector}</option>
            <optgroup label={hints.annex1}>{options(copy.annex1Sectors)}</optgroup>
            <optgroup label={hints.annex2}>{options(copy.annex2Sectors)}</optgroup>
            {options(copy.otherSectors)}
          </select>
          <Icon name="chevron" />
        </div>
      </div>
      {FIGURES.map((name) => (
        <fieldset key={name} hidden={isHidden(name)}>
          <legend>{questions[name]}</legend>
          <div className="bands">
            {Object.entries(WORDING[copy.lang].phrases.bands[name]).map(([size, label]) => (
              <label key={size}>
                <input type="radio" name={name} value={size} />
                {label}
              </label>
            ))}
          </div>
        </fieldset>
      ))}
      <label className="tick" hidden={isHidden('group')}>
        <input type="checkbox" name="group" />
        {questions.group}
      </label>
    </>
  );
}
