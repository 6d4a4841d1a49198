import { InvalidArgumentError, type Command } from 'commander';
import { BannerConfigError } from '../banners/config-error';
import { checkJson, withLines } from '../banners/config-json';
import { BannerTooLargeError } from '../banners/config-size';
import { scriptUrl } from '../banners/script-data';
import { findVersion } from '../banners/versions';
import { scriptTag } from '#contract/script-tag';
import { requirePartner } from '../partners/partners';
import { OperatorError } from '#platform/operator-error';
import { publishBanner } from '../staff/publish-banner';
import { actor } from './actor';
import { readTextFile } from './read-text-file';
import { withDatabase } from './with-database';

/** No indentation brings a configuration within the limit to this, so reading stops here. */
const MAX_FILE_BYTES = 1_000_000;

function readVersionNumber(typed: string): number {
  if (/^[1-9]\d{0,8}$/.test(typed)) return Number(typed);
  throw new InvalidArgumentError('Expected a whole number, 1 or more.');
}

async function runPublish(name: string, { file, json }: { file: string; json?: true }) {
  const text = await readTextFile(file, MAX_FILE_BYTES, new BannerTooLargeError('en'));
  checkJson(text, 'en');
  const config: unknown = JSON.parse(text);
  await withDatabase(async (features) => {
    const { database } = features;
    const partner = await requirePartner(database, name);
    const publication = { partner, config, actor: actor(), lang: 'en' } as const;
    const published = await publishBanner(features, publication).catch((error: unknown) => {
      throw error instanceof BannerConfigError ? withLines(error, text) : error;
    });
    const version = published?.version;
    const script = scriptUrl(features.config.publicUrl, partner._id);
    if (json) return console.log(JSON.stringify({ script, version }));
    console.log(`Published version ${version} for ${partner.name}. Visitors get it within five minutes.
The site needs this line, once, in the <head> of every page:

${scriptTag(script)}`);
  });
}

function runShow(name: string, { version }: { version?: number }): Promise<void> {
  return withDatabase(async ({ database }) => {
    const partner = await requirePartner(database, name);
    const found = await findVersion(database, partner._id, version);
    if (found) return console.log(JSON.stringify(found.config, null, 2));
    const latest = await findVersion(database, partner._id);
    throw new OperatorError(
      latest
        ? `${partner.name} has no version ${version}. The latest is ${latest.version}.`
        : `${partner.name} has no banner yet. See: npx reduta banner publish --help`,
    );
  });
}

export function addBannerCommand(program: Command): void {
  const banner = program.command('banner').description("manage a partner's cookie banner");

  banner
    .command('publish')
    .description('publish a new version, and print the line for the site')
    .argument('<partner>')
    .requiredOption('--file <file>', 'the configuration as JSON: see docs/reference/banner.md')
    .option('--json', 'print {"script": URL, "version": N}')
    .action(runPublish);

  banner
    .command('show')
    .description('print a configuration, in the form that publish takes')
    .argument('<partner>')
    .option('--version <n>', 'an earlier version', readVersionNumber)
    .action(runShow);
}
