import { Option, type Command } from 'commander';
import { withLogo } from '../brand/with-logo';
import { OperatorError } from '#platform/operator-error';
import { issueProof } from '../staff/privacy/proof/proof';
import { proofPage } from '../staff/privacy/proof/proof-page';
import { actor } from './actor';
import { withDatabase } from './with-database';

interface ProofFlags {
  format: 'html' | 'json';
}

function runProof(id: string, { format }: ProofFlags, distDir: string): Promise<void> {
  return withDatabase(async (features) => {
    const { config } = features;
    const { brand } = format === 'html' ? await withLogo(config, distDir) : config;
    const proof = await issueProof(features, id, actor());
    if (!proof) throw new OperatorError(`No receipt has the id ${id}. Ids are case-sensitive.`);
    console.log(format === 'json' ? JSON.stringify(proof, null, 2) : proofPage(proof, brand));
  });
}

export function addConsentCommand(program: Command, distDir: string): void {
  program
    .command('consent')
    .description("look up visitors' cookie choices")
    .command('proof')
    .description('print what a visitor was shown and chose, with their earlier and later choices')
    .argument('<receipt-id>', "shown to the visitor in the banner's settings")
    .addOption(new Option('--format <format>').choices(['html', 'json']).default('html'))
    .action((id: string, flags: ProofFlags) => runProof(id, flags, distDir));
}
