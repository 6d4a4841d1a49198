import type { ReactNode } from 'react';
import { SCAN_PHASES, type ScanPhase, type SeenService } from '#contract/scan';
import { cellsOf, MARK_NAMES, PHASE_NAMES, type Cell } from '#contract/scan-names';
import { Badge, type Tone } from '../ui/badge';

const TONES: Partial<Record<Cell, Tone>> = { leak: 'alarm', question: 'warning', seen: 'success' };
const NOTES: Partial<Record<SeenService['source'], string>> = {
  unknown: 'nieznana',
  site: 'własne cookies i\u00a0klucze',
};

export function ServiceMatrix({
  services,
  tested,
}: {
  services: SeenService[];
  tested: ScanPhase[];
}): ReactNode {
  return (
    <table className="scan-matrix" aria-label="Usługi na czterech etapach">
      <thead>
        <tr>
          <th scope="col">Usługa</th>
          {SCAN_PHASES.map((phase) => (
            <th key={phase} scope="col">
              {PHASE_NAMES.pl[phase]}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {services.map((service) => (
          <tr key={service.service ?? service.name}>
            <th scope="row">
              {service.name} <span className="muted small">{NOTES[service.source]}</span>
            </th>
            {cellsOf(service, tested).map((cell, index) => (
              <td key={index}>
                {TONES[cell] ? (
                  <Badge tone={TONES[cell]}>{MARK_NAMES.pl[cell]}</Badge>
                ) : (
                  <span className="muted small">{MARK_NAMES.pl[cell]}</span>
                )}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
