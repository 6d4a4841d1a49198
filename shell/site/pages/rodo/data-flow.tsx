import type { ReactElement } from 'react';
import { Drawing } from '../../sections/drawing';

export function DataFlow(): ReactElement {
  return (
    <Drawing
      viewBox="0 0 400 360"
      description="Administrator stoi między osobą, której dane dotyczą, podmiotem przetwarzającym i Prezesem UODO. Osobę informuje, z podmiotem zawiera umowę, a urzędowi zgłasza naruszenia w ciągu 72 godzin."
      caption="Trzy relacje, za które odpowiada administrator danych. Każdą trzeba umieć udokumentować."
    >
      <circle className="ticks" cx="200" cy="186" r="72" strokeWidth="6" strokeDasharray=".6 4.1" />
      <path d="M188 56v54m-4-7l4 7 4-7M212 110V56m-4 7l4-7 4 7" />
      <path d="M146 242l-58 58m2-8l-2 8 8-2M254 242l58 58m-2-8l2 8-8-2" />
      <circle className="solid" cx="200" cy="186" r="62" />
      <path className="blank" d="M88 8h224v44H88zM1 304h188v44H1zM211 304h188v44H211z" />
      <g textAnchor="middle" className="bold">
        <text x="200" y="35">
          Osoba, której dane dotyczą
        </text>
        <text x="200" y="191" className="reversed">
          Administrator
        </text>
        <text x="95" y="331">
          Podmiot przetwarzający
        </text>
        <text x="305" y="331">
          Prezes UODO
        </text>
      </g>
      <g textAnchor="end">
        <text x="178" y="82">
          dane, żądania
        </text>
        <text x="178" y="99" className="solid">
          art. 15–22
        </text>
        <text x="116" y="238">
          umowa
        </text>
        <text x="116" y="255" className="solid">
          art. 28
        </text>
      </g>
      <text x="222" y="82">
        informacja
      </text>
      <text x="222" y="99" className="solid">
        art. 13–14
      </text>
      <text x="284" y="238">
        72 godz.
      </text>
      <text x="284" y="255" className="solid">
        art. 33
      </text>
    </Drawing>
  );
}
