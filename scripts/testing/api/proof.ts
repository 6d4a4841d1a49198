import sharp from 'sharp';

/** What is typed to add one item: `{ 'pl:role': 'Audytorka' }` becomes its slots. */
export const itemTyped = (key: string, fields: Record<string, string>): Record<string, string> => ({
  [`state:${key}`]: 'shown',
  ...Object.fromEntries(
    Object.entries(fields).map(([field, text]) => [field.replace(':', `:${key}.`), text]),
  ),
});

export const noteFields = (slug: string, fields: object = {}, text: object = {}) => ({
  date: '2026-05-04',
  published: true,
  pl: { slug, title: `Tytuł ${slug}`, lead: 'Krótki wstęp.', body: 'Treść wpisu.', ...text },
  ...fields,
});

/** As a phone held upright saves it: lying on its side, with a location. Upright, its top is red. */
export function phonePhoto(width = 800, height = 600): Promise<Buffer> {
  const create = (side: number, background: string) =>
    ({ create: { width: side, height, channels: 3, background } }) as const;
  return sharp(create(width, 'blue'))
    .composite([{ input: create(width / 2, 'red'), left: 0, top: 0 }])
    .withMetadata({ orientation: 6 })
    .withExifMerge({
      IFD0: { Make: 'Telefonex' },
      IFD3: { GPSLatitudeRef: 'N', GPSLatitude: '52/1 13/1 0/1' },
    })
    .withXmp('<x:xmpmeta xmlns:x="adobe:ns:meta/">Telefonex</x:xmpmeta>')
    .jpeg()
    .toBuffer();
}

export async function upload(url: string, cookie: string, kind: string, bytes: Buffer) {
  const response = await fetch(`${url}/api/panel/files?kind=${kind}`, {
    method: 'POST',
    headers: { 'X-Reduta-Panel': '1', cookie },
    body: new Uint8Array(bytes),
  });
  return { status: response.status, ...((await response.json()) as { name: string }) };
}
