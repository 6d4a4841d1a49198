import type { Command } from 'commander';
import type { Features } from '../app/features';
import { loadSite } from '../app/load-site';
import { BannerConfigError } from '../banners/config-error';
import { checkJson } from '../banners/config-json';
import { exportContent, importContent, readContentFile, refuseFile } from '../content/content-file';
import { ContentFaultsError, publishContent, type Publication } from '../content/publish';
import { latestVersion } from '../content/versions';
import { splitSlot, type Slot } from '#contract/content';
import { resolveContent, valueAt } from '#contract/content-tree';
import type { ContentView } from '#contract/panel-content';
import { OperatorError } from '#platform/operator-error';
import { actor } from './actor';
import { readTextFile } from './read-text-file';
import { withDatabase } from './with-database';

/** Over ten times a whole export. */
const MAX_FILE_BYTES = 3_000_000;

const siteOf = ({ config, content, news }: Features, distDir: string) =>
  loadSite(config, distDir, {
    handledDays: () => config.retentionHandledDays,
    content: () => content.current(),
    news,
  });

function nameOf(slot: Slot): string {
  const [aspect, key] = splitSlot(slot);
  return aspect === 'pl' || aspect === 'en' ? `${key} (${aspect})` : key;
}

function describe({ after, changed, view }: Publication & { view: ContentView }): string {
  if (changed.length === 0) return 'Nothing differs from what is published.';
  const lines = changed.map((slot) =>
    slot.startsWith('state:')
      ? `${nameOf(slot)}: ${valueAt(after, slot) || 'removed'}`
      : nameOf(slot),
  );
  const published = [`Published ${changed.length} change(s) as one version:`, ...lines].join(
    '\n  ',
  );
  const drafted = changed.filter((slot) => view.draft.changes[slot]).map(nameOf);
  if (drafted.length === 0) return published;
  return [
    `${published}\nThe panel's draft has other words for these, and publishing it would replace them:`,
    ...drafted,
  ].join('\n  ');
}

function explain(error: unknown): never {
  if (error instanceof BannerConfigError)
    refuseFile(
      error.faults.map(([path, message]) => `${path.join('.') || 'The file'}: ${message}`),
    );
  if (!(error instanceof ContentFaultsError)) throw error;
  refuseFile(
    Object.entries(error.faults).map(([slot, fault]) => `${nameOf(slot as Slot)}: ${fault?.en}`),
  );
}

async function runImport(path: string, distDir: string): Promise<void> {
  const tooLarge = new OperatorError(
    `${path} is too large: the limit is ${MAX_FILE_BYTES / 1e6} MB.`,
  );
  const text = await readTextFile(path, MAX_FILE_BYTES, tooLarge);
  checkJson(text, 'en');
  const file = readContentFile(JSON.parse(text));
  await withDatabase(async (features) => {
    const parts = { ...features, site: await siteOf(features, distDir) };
    const editor = { name: actor(), mayEditLegal: true };
    console.log(
      describe(
        await publishContent(parts, editor, (_, published) => importContent(published, file)),
      ),
    );
    // A server that is stopped now may next start without the database.
    await features.content.refresh().catch(() => undefined);
  });
}

export function addContentCommand(program: Command, distDir: string): void {
  const content = program.command('content').description("export and import the site's texts");

  content
    .command('export')
    .description('print every editable text as it is published, as JSON')
    .action(() =>
      withDatabase(async (features) => {
        const outline = (await siteOf(features, distDir)).outline();
        const { edits } = await latestVersion(features.database);
        console.log(JSON.stringify(exportContent(resolveContent(outline, edits)), null, 2));
      }),
    );

  content
    .command('import')
    .description('publish the texts of such a file that differ, as one version')
    .argument('<file>')
    .action((file: string) => runImport(file, distDir).catch(explain));
}
