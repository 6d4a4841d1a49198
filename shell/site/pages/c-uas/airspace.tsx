import type { ReactElement } from 'react';
import { Drawing } from '../../sections/drawing';
import { useEdition, useSite } from '../../site-context';

/** Range rings around the protected site, outermost first, and where the drone crosses each. */
const STAGES = [
  { radius: 310, x: 243, y: -192 },
  { radius: 228, x: 205, y: -100 },
  { radius: 146, x: 134, y: -58 },
];

const sector = (radius: number): string => `M0 0V${-radius}A${radius} ${radius} 0 0 1 ${radius} 0z`;

export function Airspace(): ReactElement {
  const { brand } = useSite();
  const copy = useEdition().pages.drones.drawing;
  const labels = Object.values(copy.stages);
  return (
    <Drawing viewBox="-46 -330 400 374" copy={copy}>
      <path
        className="ticks"
        d="M0 -320A320 320 0 0 1 320 0"
        strokeWidth="6"
        strokeDasharray=".6 5"
      />
      {STAGES.map(({ radius }, index) => (
        <path
          key={radius}
          className={`fine ${['blank', 'tint', 'deep'][index]}`}
          d={sector(radius)}
        />
      ))}
      <path d="M0 -326V0H326" />
      <path className="dashed" d="M306 -268Q258 -240 243 -192" />
      <path className="accent" d="M243 -192Q234 -128 205 -100T134 -58" strokeWidth="2" />
      <path className="accent dashed" d="M134 -58Q70 -40 24 -14" />
      {STAGES.map(({ radius, x, y }, index) => (
        <g key={radius}>
          <circle className="solid" cx={x} cy={y} r="5" />
          <circle className="accent" cx={x} cy={y} r="10" />
          <text className="bold" x="8" y={56 - radius}>
            {labels[index]?.name}
          </text>
          <text x="8" y={73 - radius}>
            {labels[index]?.note}
          </text>
        </g>
      ))}
      <g transform="translate(320 -278) rotate(15)">
        <path d="M-9 -9l18 18m0-18L-9 9" strokeWidth="2" />
        {[0, 90, 180, 270].map((angle) => (
          <circle key={angle} cx="8" cy="10" r="7" transform={`rotate(${angle})`} />
        ))}
      </g>
      {/* The plan of a redoubt is our own mark. */}
      {brand.logo ? (
        <rect className="solid" x="-12" y="-12" width="24" height="24" />
      ) : (
        <path
          className="solid"
          d="M-16-16l11 3 1 4h8l1-4 11-3-3 11-4 1v8l4 1 3 11-11-3-1-4h-8l-1 4-11 3 3-11 4-1v-8l-4-1z"
        />
      )}
      <text className="bold" x="24" y="24">
        {copy.site}
      </text>
    </Drawing>
  );
}
