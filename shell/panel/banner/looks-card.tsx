import type { ReactNode } from 'react';
import { inSixDigits } from '#contract/contrast';
import { DEFAULT_BANNER_OPTIONS } from '#contract/site-banner';
import { Card } from '../layout/screen';
import { Select } from '../ui/field';
import { Tick, type CardProps } from './config-field';

const COLOURS = [
  ['accent', 'Kolor przycisków', '#2146c7'],
  ['accentText', 'Kolor napisów na przyciskach', '#ffffff'],
  ['background', 'Kolor tła', '#ffffff'],
  ['text', 'Kolor tekstu', '#0e1726'],
] as const;

export function LooksCard({ config, errors, onChange }: CardProps): ReactNode {
  const { language, theme, position, colors } = { ...DEFAULT_BANNER_OPTIONS, ...config };
  return (
    <Card
      title="Wygląd"
      hint="Kolory, których nie ustawisz, dobierzemy tak, aby tekst był czytelny."
    >
      <div className="field-pairs">
        <Select
          label="Położenie"
          value={position}
          options={[
            ['bottom-left', 'Na dole po lewej'],
            ['bottom-center', 'Na dole pośrodku'],
            ['bottom-right', 'Na dole po prawej'],
          ]}
          onChange={(value) => onChange({ position: value })}
        />
        <Select
          label="Motyw"
          value={theme}
          options={[
            ['auto', 'Systemowy'],
            ['light', 'Jasny'],
            ['dark', 'Ciemny'],
          ]}
          onChange={(value) => onChange({ theme: value })}
        />
        <Select
          label="Język"
          value={language}
          options={[
            ['page', 'Taki jak strona'],
            ['pl', 'Zawsze polski'],
            ['en', 'Zawsze angielski'],
          ]}
          onChange={(value) => onChange({ language: value })}
        />
      </div>
      <div>
        {COLOURS.map(([name, label, starting]) => {
          const { [name]: colour, ...others } = colors;
          const set = (value?: string) =>
            onChange({ colors: value ? { ...others, [name]: value } : others });
          return (
            <div key={name} className="colour-row">
              <Tick checked={!!colour} onChange={(on) => set(on ? starting : undefined)}>
                {label}
              </Tick>
              {colour && (
                <input
                  type="color"
                  aria-label={`${label}: wybierz`}
                  aria-invalid={errors[`colors.${name}`] ? true : undefined}
                  value={inSixDigits(colour)}
                  onChange={({ target }) => set(target.value)}
                />
              )}
              {errors[`colors.${name}`] && (
                <p className="field-error small">{errors[`colors.${name}`]}</p>
              )}
            </div>
          );
        })}
      </div>
    </Card>
  );
}
