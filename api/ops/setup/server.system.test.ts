/** @module-tag release */
import { expect, it } from 'vitest';
import { enquiry } from '#testing/api/enquiry';
import { FIRM } from '#testing/api/firm';
import { canIsolate, startFreshServer } from '#testing/api/fresh-server';
import { newKeyPair } from '../../backups/encryption';

const SETUP = 'node /opt/reduta/api/cli/reduta.js setup --domain localhost --yes';
const post = (path, body) =>
  `curl -so /dev/null -w '%{http_code}' -H 'X-Reduta-Panel: 1' --json '${JSON.stringify(body)}' https://localhost${path}`;

it.runIf(canIsolate())('takes a server live, upgrades it, and moves it to another', async () => {
  const run = await startFreshServer();
  const out = async (line, env?) => (await run(line, env)).output;
  const { publicKey, privateKey } = await newKeyPair();

  const first = await run(SETUP, { ...FIRM, BACKUP_PUBLIC_KEY: publicKey });
  expect(first.output).toMatch(/create the user reduta[^]*^OK +Address[^]*Not fit to go live/m);
  expect(first.code).toBe(0);
  expect(await out('cd /var/lib/reduta; stat -c "%U %a" . .env')).toBe('reduta 700\nreduta 600\n');
  expect(await out('cat /run/systemctl.log')).toContain('enable --quiet reduta caddy');
  expect(await run('systemd-analyze verify reduta.service caddy.service')).toEqual({
    code: 0,
    output: '',
  });

  const token = /https:\/\/localhost\/panel\S+#(\S+)/.exec(first.output)[1];
  const newPassword = 'zielony lampart je śliwki';
  expect(await out(post('/api/panel/password-link/use', { token, newPassword }))).toBe('204');
  expect(await out(post('/api/contact', enquiry()))).toBe('201');

  expect(await out('cd /opt/reduta; node api/cli/reduta.js user list')).toContain('sudo reduta');
  expect(await out(SETUP, { BRAND_LOGO: '/root/logo.svg' })).toContain(
    'will not see /root/logo.svg',
  );
  await run('touch /var/lib/reduta/.env');
  expect(await out('reduta doctor')).toMatch(/^WARN +Settings/m);
  const unreachable = 'PUBLIC_URL=https://nowhere.test reduta doctor';
  expect(await out(unreachable)).toMatch(/^FAIL +Address .*no valid certificate/m);
  expect(await out(`systemctl stop caddy; ${unreachable}`)).toMatch(/^FAIL +Address .*no proxy/m);

  await run('echo "# ours" >>/etc/caddy/Caddyfile');
  const second = await out(SETUP);
  expect(second.match(/(?<=^ {2})(leave|keep|create|change)/gm).join(' ')).toBe(
    'leave keep leave leave leave leave',
  );
  expect(second).toMatch(/Log in at https:\/\/localhost\/panel\n$/);

  const release = (change) => run(`cd /opt/upstream && ${change} && git commit -qam next`);
  const running = () =>
    out('git -C /opt/reduta rev-list --count HEAD; curl -s https://localhost/readyz');
  expect(await out('reduta upgrade')).toContain('is the newest');
  await release('echo "Do this first." >docs/changelog.md && echo // >>api/cli/reduta.js');
  expect(await out('umask 077; reduta upgrade')).toMatch(/Do this first\.[^]*runs\. To go back/);
  expect(await running()).toBe('2\n{"status":"ok"}');
  await release('sed -i s/true/false/ package.json');
  expect(await run('reduta upgrade')).toEqual({
    code: 1,
    output: expect.stringContaining('Nothing was changed'),
  });
  await release('sed -i s/false/true/ package.json && echo "throw 1" >api/cli/reduta.js');
  // The connection drops as the service stops.
  const hangUp = `until [ -s /run/systemctl.log ]; do sleep 0.01; done; kill -HUP -- -$!`;
  expect(await out(`rm /run/systemctl.log; setsid reduta upgrade & ${hangUp}; wait`)).toContain(
    'the present one runs again',
  );
  expect(await running()).toBe('2\n{"status":"ok"}');
  expect(await out('node /opt/reduta.previous/api/cli/reduta.js setup')).toContain('not the one');
  expect((await run('reduta upgrade --back')).code).toBe(0);
  expect(await out('reduta upgrade --back')).toContain('no earlier release');
  expect(await running()).toBe('1\n{"status":"ok"}');

  // All that was copied off the lost machine: its settings, and its backups' folder.
  await run(`cd /var/lib/reduta && reduta backup "$(ls .data/backups/*.age)" && systemctl stop reduta &&
    rm -r .data/db .data/run && userdel reduta && chown -R root: .`);
  const [, restore] = /sudo (reduta restore .* --key -) </.exec(await out(SETUP));
  expect(await out(restore.replace(/-$/, privateKey))).not.toContain(privateKey);
  expect(await out(`echo ${privateKey} | ${restore}`)).toContain('contact messages: added 1');
  expect(await out(post('/api/panel/session', { username: 'admin', password: newPassword }))).toBe(
    '200',
  );
});
