import { findingsOn, type Finding } from './finding';

const onPages = findingsOn('Pages');

export async function checkPages(findBrokenPages: () => Promise<string[]>): Promise<Finding> {
  try {
    const broken = await findBrokenPages();
    if (broken.length === 0) return onPages('ok', 'every page renders');
    return onPages(
      'fail',
      `${broken.length} cannot be rendered: ${broken.slice(0, 5).join(', ')}. Bring back an earlier version in the panel, or run: npm run build`,
    );
  } catch (error) {
    const [reason] = (error as Error).message.split('\n');
    return onPages('fail', `the site does not load (${reason}). Run: npm run build`);
  }
}
