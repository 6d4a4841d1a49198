import { writeFileSync } from 'node:fs';
import { stripVTControlCharacters } from 'node:util';
import type { Reporter, SerializedError, TestModule } from 'vitest/node';

const MAX_MESSAGE_LENGTH = 300;

/** What a run of Vitest adds to its stage's line in the summary. */
export interface TestSummary {
  failures: string[];
  notRun: string[];
}

function failure(place: string, { message, stacks = [] }: SerializedError): string {
  const text = stripVTControlCharacters(message).replace(/\s+/g, ' ').slice(0, MAX_MESSAGE_LENGTH);
  const frame = stacks.find(({ file }) => /\.test\.tsx?$/.test(file));
  return `${place}: ${text}${frame ? ` (line ${frame.line})` : ''}`;
}

function failuresOf(module: TestModule): string[] {
  const file = module.relativeModuleId;
  const places = [
    { name: file, errors: module.errors() },
    ...[...module.children.allSuites()].map((suite) => ({
      name: `${file} > ${suite.fullName}`,
      errors: suite.errors(),
    })),
    ...[...module.children.allTests('failed')].map((test) => ({
      name: `${file} > ${test.fullName}`,
      errors: test.result().errors ?? [],
    })),
  ];
  return places.flatMap(({ name, errors }) => errors.map((error) => failure(name, error)));
}

/** Vitest also counts as skipped what the run's filter, such as `!release && !slow`, has left out. */
function isAskedFor(tags: string[]): boolean {
  const terms =
    process.argv
      .join('\n')
      .match(/(?<=^--tags-filter=).*/m)?.[0]
      .split(' && ') ?? [];
  return terms.every((term) => tags.includes(term.replace('!', '')) !== term.startsWith('!'));
}

/** Vitest's own JSON report leaves out errors raised outside a test, which also fail a run. */
export default class SummaryReporter implements Reporter {
  onTestRunEnd(modules: readonly TestModule[], unhandled: readonly SerializedError[]): void {
    const summary: TestSummary = {
      failures: [
        ...modules.flatMap(failuresOf),
        ...unhandled.map((error) => failure('outside a test', error)),
      ],
      notRun: modules
        .flatMap((module) => [...module.children.allTests('skipped')])
        .filter(({ tags }) => isAskedFor(tags))
        .map((test) => test.fullName),
    };
    const file = process.env.TEST_SUMMARY_FILE;
    if (!file) throw new Error('Set TEST_SUMMARY_FILE to the path of the summary.');
    writeFileSync(file, JSON.stringify(summary));
  }
}
