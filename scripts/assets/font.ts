// Cuts the committed fonts down to the characters in use. The source is InterVariable.woff2 of
// Inter 4.1 (the npm package inter-ui has it): npx tsx scripts/assets/font.ts PATH
import { readFileSync, writeFileSync } from 'node:fs';
import subsetFont from 'subset-font';
import { IMAGE_CHARACTERS } from '#api/brand/image-characters';
import { FONT_CHARACTERS } from './font-characters';

const source = process.argv[2];
if (!source) throw new Error('Give the path of InterVariable.woff2.');

const subset = await subsetFont(readFileSync(source), FONT_CHARACTERS, {
  targetFormat: 'woff2',
  variationAxes: { wght: { min: 400, max: 700 } },
  keepFeatures: ['kern', 'tnum'],
  noHinting: true,
});
writeFileSync('shell/shared/font/inter.woff2', subset);
console.log(`shell/shared/font/inter.woff2: ${subset.length} bytes`);

// resvg ignores a variable font's axes, so the server's images get one fixed font for each weight.
for (const axes of [
  { wght: 400, opsz: 24 },
  { wght: 600, opsz: 32 },
]) {
  const path = `api/brand/drawing/fonts/inter-${axes.wght}.ttf`;
  const fixed = await subsetFont(readFileSync(source), IMAGE_CHARACTERS, {
    targetFormat: 'sfnt',
    variationAxes: axes,
    keepFeatures: ['kern'],
    noHinting: true,
  });
  writeFileSync(path, fixed);
  console.log(`${path}: ${fixed.length} bytes`);
}
