import { InvalidArgumentError, Option, type Command } from 'commander';
import { CATALOGUE } from '../banners/catalogue/catalogue';
import { withLogo } from '../brand/with-logo';
import { LANGUAGES, type Language } from '#contract/language';
import type { ScanProgress } from '#contract/scan';
import { PHASE_NAMES } from '#contract/scan-names';
import { OperatorError } from '#platform/operator-error';
import { readPageAddress } from '../scan/addresses';
import { findBrowser, HOW_TO_ADD_BROWSER } from '../scan/browser/find-browser';
import { DEFAULT_PAGES, DEFAULT_WAIT_SECONDS, MAX_PAGES, MAX_WAIT_SECONDS } from '../scan/limits';
import { reportAsHtml } from '../scan/report/as-html';
import { reportAsJson } from '../scan/report/as-json';
import { reportAsText } from '../scan/report/as-text';
import { loadConfig } from '../app/config';

const EXIT_CODES = { clean: 0, leaks: 1, unfinished: 2 };
const WRITERS = { text: reportAsText, json: reportAsJson, html: reportAsHtml };

interface ScanFlags {
  pages: number;
  wait: number;
  format: keyof typeof WRITERS;
  lang?: Language;
}

function readUrl(typed: string): string {
  const url = readPageAddress(typed);
  if (url) return url.href;
  throw new InvalidArgumentError(
    'Expected the address of a page, like https://example.com, with no password in it.',
  );
}

function readPages(typed: string): number {
  if (/^[1-9]\d*$/.test(typed) && Number(typed) <= MAX_PAGES) return Number(typed);
  throw new InvalidArgumentError(`Expected a whole number from 1 to ${MAX_PAGES}.`);
}

function readWait(typed: string): number {
  if (/^\d+(\.\d+)?$/.test(typed) && Number(typed) <= MAX_WAIT_SECONDS) return Number(typed);
  throw new InvalidArgumentError(`Expected seconds, like 2.5, up to ${MAX_WAIT_SECONDS}.`);
}

/** On standard error, so that the report can be redirected. A terminal gets one line that changes. */
function showProgress({ phase, page, done }: ScanProgress): void {
  const { stderr } = process;
  const line = `${String(Math.floor(done * 100)).padStart(3)}%  ${PHASE_NAMES.en[phase]}: ${page}`;
  stderr.write(stderr.isTTY ? `\r\x1b[K${line.slice(0, (stderr.columns || 80) - 1)}` : `${line}\n`);
}

async function scan(
  url: string,
  { pages, wait, format, lang }: ScanFlags,
  distDir: string,
): Promise<number> {
  const config = loadConfig();
  const { chromiumBin, publicUrl, brand } =
    format === 'html' ? await withLogo(config, distDir) : config;
  const browserPath = findBrowser(chromiumBin);
  if (!browserPath) {
    throw new OperatorError(
      `No browser was found${chromiumBin ? ` at ${chromiumBin}` : ''}. ${HOW_TO_ADD_BROWSER}`,
    );
  }
  const { runScan } = await import('../scan/run-scan');
  // Whoever runs the command may reach what their machine may, such as a site under development.
  const order = {
    url,
    pages,
    waitSeconds: wait,
    browserPath,
    catalogue: CATALOGUE,
    publicUrl,
    allowPrivate: true,
  };
  const isWatched = process.stderr.isTTY || format === 'text';
  const report = await runScan(order, isWatched ? { onProgress: showProgress } : {});
  if (process.stderr.isTTY) process.stderr.write('\r\x1b[K');
  console.log(WRITERS[format](report, lang ?? (format === 'html' ? 'pl' : 'en'), brand));
  return EXIT_CODES[report.verdict];
}

export function addScanCommand(program: Command, distDir: string): void {
  program
    .command('scan')
    .description(
      "test that a site respects its visitors' choices; exit 0 if clean, 1 with leaks, 2 if unfinished",
    )
    .argument('<url>', 'the page to start from', readUrl)
    .option('--pages <n>', 'how many pages to test', readPages, DEFAULT_PAGES)
    .option('--wait <seconds>', 'how long to stay on each page', readWait, DEFAULT_WAIT_SECONDS)
    .addOption(new Option('--format <format>').choices(Object.keys(WRITERS)).default('text'))
    .addOption(
      new Option('--lang <lang>', 'of the report (default: pl for html, otherwise en)').choices(
        LANGUAGES,
      ),
    )
    // Exit code 1 means leaks, so no failure may end with it.
    .exitOverride(({ exitCode }) => process.exit(exitCode && EXIT_CODES.unfinished))
    .action(async (url: string, flags: ScanFlags) => {
      const fail = (error: unknown) => {
        console.error(error instanceof OperatorError ? error.message : error);
        process.exit(EXIT_CODES.unfinished);
      };
      process.on('uncaughtException', fail);
      process.exitCode = await scan(url, flags, distDir).catch(fail);
    });
}
