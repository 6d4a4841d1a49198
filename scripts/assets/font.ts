// Cuts the committed font down to the site's characters. The source is InterVariable.woff2 of
// Inter 4.1 (the npm package inter-ui has it): npx tsx scripts/assets/font.ts PATH
import { readFileSync, writeFileSync } from 'node:fs';
import subsetFont from 'subset-font';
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
