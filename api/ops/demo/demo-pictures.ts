// Pictures that nobody could take for real, and a PDF that says what it is.
import { PDFDocument } from '@cantoo/pdf-lib';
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

export async function samplePdf(): Promise<Upload> {
  const pdf = await PDFDocument.create();
  pdf.addPage().drawText('PRZYKLAD / SAMPLE', { x: 72, y: 720 });
  return { kind: 'pdf', bytes: Buffer.from(await pdf.save()) };
}
