import { Resolver } from 'node:dns/promises';
import { expect, it } from 'vitest';
import { startDns } from '#testing/api/acme';
import { parseConfig } from '../../app/config';
import { checkNode } from './check-node';
import { checkSender } from './check-sender';

it.each([
  ['22.1.0', '2027-04-30', 'ok'],
  ['22.1.0', '2027-05-01', 'warn'],
  ['25.0.0', '2027-01-01', 'warn'],
  ['30.0.0', '2030-01-01', 'ok'],
])('says of Node.js %s on %s: %s', (version, day, level) => {
  expect(checkNode(version, new Date(day)).level).toBe(level);
});

it('says what is missing from SPF and DMARC', { tags: 'release' }, async () => {
  const { address, addText } = await startDns();
  const resolver = new Resolver({ tries: 1 });
  resolver.setServers([address]);
  async function findings(domain, spf = [], dmarc = []) {
    for (const value of spf) await addText(domain, value);
    for (const value of dmarc) await addText(`_dmarc.${domain}`, value);
    const addresses = { MAIL_FROM: `a@${domain}`, MAIL_TO: 'b@example.com' };
    const { mail } = parseConfig({ SMTP_URL: 'smtp://smtp.office365.com', ...addresses });
    return (await checkSender(mail, resolver))
      .map(({ level, text }) => `${level} ${text}`)
      .join('\n');
  }
  const good = 'v=spf1 include:spf.protection.outlook.com -all';

  expect(await findings('a.test', ['MS=1'])).toMatch(
    /^warn .*none.*include:spf\.protection\.outlook\.com.*\nwarn .*none.*_dmarc\.a\.test$/,
  );
  expect(await findings('b.test', ['MS=1', good], ['v=DMARC1; p=reject'])).toMatch(/^ok .*\nok /);
  expect(await findings('mail.b.test', [good])).toMatch(/\nok _dmarc\.b\.test/);
  expect(await findings('c.test', ['v=spf1 mx ~all'], ['v=DMARC1; p=none; sp=reject'])).toMatch(
    /^warn .*Add include:.*\nwarn .*stops no forged mail/,
  );
  expect(await findings('d.test', [good, 'v=spf1 mx'])).toMatch(/^warn .*several/);
  expect(await findings('e.test', ['v=spf1 +all'])).toMatch(/^warn .*lets anyone/);
  resolver.setServers(['127.0.0.1:9']);
  expect(await findings('b.test')).toMatch(/^warn the DNS did not answer.*\nwarn the DNS/);
});
