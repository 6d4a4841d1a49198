import type { ReactElement } from 'react';
import { Drawing } from '../../sections/drawing';
import { useEdition } from '../../site-context';

const GROUND = 'M0 226L84 200v16h22l8 52h72l14-74 34-58 44-10v22h34l44 70h44';

/** From the outside in. */
const LAYERS = [
  { x: 12, top: 138, foot: 222 },
  { x: 132, top: 78, foot: 268 },
  { x: 250, top: 18, foot: 132 },
  { x: 296, top: 72, foot: 148 },
];

export function RampartProfile(): ReactElement {
  const copy = useEdition().pages.about.drawing;
  const labels = Object.values(copy.layers);
  return (
    <Drawing viewBox="0 0 400 326" copy={copy}>
      <pattern
        id="earth"
        width="5"
        height="5"
        patternUnits="userSpaceOnUse"
        patternTransform="rotate(45)"
      >
        <path className="fine" d="M1 0v5" />
      </pattern>
      <path className="accent tint" d="M109 236h83l-6 32h-72z" />
      <path d={`${GROUND}V300H0z`} fill="url(#earth)" stroke="none" />
      <path className="solid" d="M186 268l14-74h10v86h-26z" />
      <path d={GROUND} strokeWidth="2" />
      <path
        className="fine"
        d="M0 316H400M.5 310v12M106 310v12M200 310v12M356 310v12M399.5 310v12"
      />
      {LAYERS.map(({ x, top, foot }, index) => (
        <g key={x}>
          <path className="accent" d={`M${x} ${top - 12}V${foot}`} />
          <circle className="solid" cx={x} cy={foot} r="4" />
          <text className="bold" x={x + 8} y={top} fontSize="16">
            {labels[index]?.name}
          </text>
          <text className="muted" x={x + 8} y={top + 18}>
            {labels[index]?.note}
          </text>
        </g>
      ))}
    </Drawing>
  );
}
