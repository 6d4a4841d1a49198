import type { Command } from 'commander';
import { addPartner, listPartners, removePartner } from '../partners/partners';
import { OperatorError } from '../platform/operator-error';
import { withDatabase } from './with-database';

const collect = (value: string, earlier: string[] = []): string[] => [...earlier, value];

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
      withDatabase(async (database) => {
        const added = await addPartner(database, name, origin);
        console.log(`${added.name} may embed from ${added.origins.join(', ')}`);
      }),
    );

  partner
    .command('list')
    .description('list partners and their origins')
    .action(() =>
      withDatabase(async (database) => {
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
    .command('remove')
    .description('withdraw a partner; its messages stay')
    .argument('<name>')
    .action((name: string) =>
      withDatabase(async (database) => {
        if (!(await removePartner(database, name))) {
          throw new OperatorError(`No partner is called ${name}. See: npx reduta partner list`);
        }
        console.log(`Removed ${name}`);
      }),
    );
}
