// Pictures that nobody could take for real, and a PDF that says what it is.
import sharp from 'sharp';
import type { Upload } from '../../files/prepare-upload';

async function drawn(width: number, height: number, shapes: string): Promise<Upload> {
  // Preparing an upload bars this format for the whole process.
  sharp.unblock({ operation: ['VipsForeignLoadSvgBuffer'] });
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">${shapes}</svg>`;
  return { kind: 'picture', bytes: await sharp(Buffer.from(svg)).png().toBuffer() };
}

export const silhouette = (ground: string): Promise<Upload> =>
  drawn(
    600,
    750,
    `<rect width="600" height="750" fill="${ground}"/><g fill="#fff" opacity=".75"><circle cx="300" cy="270" r="120"/><ellipse cx="300" cy="720" rx="250" ry="290"/></g>`,
  );

export function barChart(): Promise<Upload> {
  const bars = [180, 300, 260, 440, 520].map(
    (height, index) =>
      `<rect x="${160 + index * 240}" y="${620 - height}" width="160" height="${height}" fill="#5b7be0"/>`,
  );
  return drawn(1440, 720, `<rect width="1440" height="720" fill="#e8edfc"/>${bars.join('')}`);
}

export function samplePdf(): Upload {
  const words = 'BT /F1 28 Tf 72 720 Td (PRZYKLAD / SAMPLE) Tj ET';
  const font = '<</Font<</F1<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>>>';
  const objects = [
    '<</Type/Catalog/Pages 2 0 R>>',
    '<</Type/Pages/Kids[3 0 R]/Count 1>>',
    `<</Type/Page/Parent 2 0 R/MediaBox[0 0 595 842]/Contents 4 0 R/Resources${font}>>`,
    `<</Length ${words.length}>>stream\n${words}\nendstream`,
  ];
  let pdf = '%PDF-1.4\n';
  let table = `xref\n0 ${objects.length + 1}\n0000000000 65535 f \n`;
  for (const [index, object] of objects.entries()) {
    table += `${String(pdf.length).padStart(10, '0')} 00000 n \n`;
    pdf += `${index + 1} 0 obj\n${object}\nendobj\n`;
  }
  const trailer = `trailer<</Size ${objects.length + 1}/Root 1 0 R>>\nstartxref\n${pdf.length}\n%%EOF\n`;
  return { kind: 'pdf', bytes: Buffer.from(pdf + table + trailer) };
}
