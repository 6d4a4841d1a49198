import type { ReactElement } from 'react';
import { Drawing } from '../../sections/drawing';
import { useEdition } from '../../site-context';

export function DataFlow(): ReactElement {
  const { pages } = useEdition();
  const copy = pages.rodo.drawing;
  return (
    <Drawing viewBox="0 0 400 360" copy={copy}>
      <circle className="ticks" cx="200" cy="186" r="72" strokeWidth="6" strokeDasharray=".6 4.1" />
      <path d="M188 56v54m-4-7l4 7 4-7M212 110V56m-4 7l4-7 4 7" />
      <path d="M146 242l-58 58m2-8l-2 8 8-2M254 242l58 58m-2-8l2 8-8-2" />
      <circle className="solid" cx="200" cy="186" r="62" />
      <path className="blank" d="M88 8h224v44H88zM1 304h188v44H1zM211 304h188v44H211z" />
      <g textAnchor="middle" className="bold">
        <text x="200" y="35">
          {copy.subject}
        </text>
        <text x="200" y="191" className="reversed">
          {copy.controller}
        </text>
        <text x="95" y="331">
          {copy.processor}
        </text>
        <text x="305" y="331">
          {copy.authority}
        </text>
      </g>
      <g textAnchor="end">
        <text x="178" y="82">
          {copy.fromSubject.name}
        </text>
        <text x="178" y="99" className="solid">
          {copy.fromSubject.note}
        </text>
        <text x="116" y="238">
          {copy.toProcessor.name}
        </text>
        <text x="116" y="255" className="solid">
          {copy.toProcessor.note}
        </text>
      </g>
      <text x="222" y="82">
        {copy.toSubject.name}
      </text>
      <text x="222" y="99" className="solid">
        {copy.toSubject.note}
      </text>
      <text x="284" y="238">
        {copy.toAuthority.name}
      </text>
      <text x="284" y="255" className="solid">
        {copy.toAuthority.note}
      </text>
    </Drawing>
  );
}
