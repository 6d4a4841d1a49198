import type { Command } from 'commander';
import type { RemovalView } from '#contract/panel-partners';
import { CONSENT_RECEIPT_MONTHS } from '#contract/retention';
import { listPartners } from '../partners/partners';
import { partnerChanges, type PartnerChanges } from '../staff/partner-changes';
import { actor } from './actor';
import { withDatabase } from './with-database';

const collect = (value: string, earlier: string[] = []): string[] => [...earlier, value];

function withChanges(command: (changes: PartnerChanges) => Promise<void>): Promise<void> {
  return withDatabase((features) => command(partnerChanges(features, actor())));
}

function removalText({
  name,
  banner,
  draft,
  scanReports,
  weeklyScan,
}: RemovalView & { name: string }): string {
  const deleted = [
    scanReports > 0 && `${scanReports} scan report(s)`,
    weeklyScan && 'the weekly scan',
    draft && "the banner's draft",
  ].filter(Boolean);
  return [
    `Removed ${name}`,
    'Its sites can send no enquiries or consent receipts, and the link to its hosted form is dead.',
    banner &&
      'Its published banner is off, so its visitors cannot change or withdraw their consent.',
    deleted.length > 0 && `Deleted: ${deleted.join(', ')}.`,
    'Kept: its messages and consent receipts.',
    banner &&
      `Its banner's versions are kept for ${CONSENT_RECEIPT_MONTHS} months, for the proofs.`,
  ]
    .filter(Boolean)
    .join('\n');
}

export function addPartnerCommand(program: Command): void {
  const partner = program
    .command('partner')
    .description('manage the sites that may embed the widgets');

  partner
    .command('add')
    .description('register a partner, or add origins to an existing one')
    .argument('<name>', 'shown beside its messages')
    .requiredOption(
      '--origin <url>',
      'repeatable; https://*.example.com covers subdomains',
      collect,
    )
    .action((name: string, { origin }: { origin: string[] }) =>
      withChanges(async (changes) => {
        const added = await changes.add(name, origin);
        console.log(`${added.name} may embed from ${added.origins.join(', ')}`);
      }),
    );

  partner
    .command('list')
    .description('list partners and their origins')
    .action(() =>
      withDatabase(async ({ database }) => {
        const partners = await listPartners(database);
        const width = Math.max(...partners.map(({ name }) => name.length));
        for (const { name, origins } of partners) {
          console.log(`${name.padEnd(width)}  ${origins.join(' ')}`);
        }
        if (partners.length === 0) {
          console.log('No partners yet. Add one: npx reduta partner add NAME --origin URL');
        }
      }),
    );

  partner
    .command('rename')
    .description('correct a name; its history follows, and links with the old name keep working')
    .argument('<name>')
    .argument('<new-name>')
    .action((name: string, newName: string) =>
      withChanges(async (changes) => {
        const renamed = await changes.rename(name, newName);
        console.log(`Renamed ${name} to ${renamed.name}`);
      }),
    );

  partner
    .command('change-origin')
    .description('correct an address; the banner, the scans and the history stay')
    .argument('<name>')
    .argument('<origin>')
    .argument('<new-origin>')
    .action((name: string, origin: string, newOrigin: string) =>
      withChanges(async (changes) => {
        await changes.changeOrigin(name, origin, newOrigin);
        console.log(`Changed ${origin} to ${newOrigin}`);
      }),
    );

  partner
    .command('remove')
    .description('end its banner and form, and delete its scan reports; messages and receipts stay')
    .argument('<name>')
    .action((name: string) =>
      withChanges(async (changes) => console.log(removalText(await changes.remove(name)))),
    );
}
