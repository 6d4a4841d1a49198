import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, realpathSync } from 'node:fs';
import { dirname } from 'node:path';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';
import { findMongod } from '#api/ops/local-mongod/find-mongod';
import { makeCertificate, requirePackages } from './acme';
import { temporaryFolder } from './temporary-folder';

const NAMESPACES = ['--mount', '--net', '--pid'];
const OVERLAY = 'mount -t overlay -o lowerdir=/etc:/var/lib overlay /opt';

/** It takes root, which `.ci/run` has, and a Node.js that other users can run. */
export const canIsolate = () =>
  process.execPath.startsWith('/usr/') &&
  spawnSync('unshare', [...NAMESPACES, '--fork', '--mount-proc', ...OVERLAY.split(' ')]).status ===
    0;

// The checkout's build is the project's own, and its `npm run build` does nothing.
const PREPARE = `
set -e
ip link set lo up
mount -t tmpfs -o mode=755 tmpfs /run
mkdir -p /run/systemd/system /run/project /run/node_modules /run/mongodb
mount --bind -o ro "$PROJECT" /run/project
mount --bind -o ro "$PROJECT"/node_modules /run/node_modules
mount --bind -o ro "$MONGODB" /run/mongodb
for folder in /etc /var/lib /usr/local; do
  mkdir -p /run/upper$folder /run/work$folder
  mount -t overlay -o lowerdir=$folder,upperdir=/run/upper$folder,workdir=/run/work$folder overlay $folder
done
mount -t tmpfs -o mode=755 tmpfs /opt
sysctl -qw net.ipv4.ip_unprivileged_port_start=0
ln -sf /run/mongodb/bin/mongod /usr/local/bin/mongod
cp /run/project/scripts/testing/api/systemctl.sh /usr/local/bin/systemctl

authority=/var/lib/caddy/.local/share/caddy/pki/authorities/local
mkdir -p $authority
cp "$KEYS"/root.* $authority
cp "$KEYS"/root.crt /run/root.crt
chown -R caddy: /var/lib/caddy

git init -q -b main /opt/upstream
cd /opt/upstream
git config user.name Test
git config user.email test@example.com
mkdir -p api/cli docs
cp /run/project/api/cli/reduta.js api/cli
echo '{"type": "module", "scripts": {"build": "true"}}' >package.json
touch docs/changelog.md
git add . && git commit -qm first
git clone -q . /opt/reduta
cp -r /run/project/dist /opt/reduta
ln -s /run/node_modules /opt/reduta
echo ready
sleep 900 & wait
`;

/**
 * This machine as a throwaway server: its own network, processes, /etc and /var/lib. All is real
 * but systemd. Caddy signs the certificate of localhost with /run/root.crt.
 */
export async function startFreshServer() {
  requirePackages('caddy', 'openssl');
  const KEYS = temporaryFolder();
  makeCertificate(KEYS, 'root');
  const PATH = '/usr/local/bin:/usr/sbin:/usr/bin';
  const MONGODB = dirname(dirname(realpathSync(await findMongod(process.env.MONGOD_BIN))));
  const flags = [...NAMESPACES, '--kill-child', '--mount-proc'];
  const holder = spawn('unshare', [...flags, 'bash', '-c', PREPARE], {
    env: { PATH, KEYS, MONGODB, PROJECT: process.cwd() },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const closed = once(holder, 'close');
  onTestFinished(async () => void (holder.kill('SIGKILL'), await closed));
  await Promise.race([once(holder.stdout, 'data'), closed]);
  const pid = readFileSync(`/proc/${holder.pid}/task/${holder.pid}/children`, 'utf8').trim();

  /** Runs a line of shell as root there. */
  return async (line: string, env = {}) => {
    const trust = { NODE_EXTRA_CA_CERTS: '/run/root.crt', CURL_CA_BUNDLE: '/run/root.crt' };
    const child = spawn('nsenter', ['-t', pid, ...NAMESPACES, 'bash', '-c', `exec 2>&1; ${line}`], {
      env: { PATH, HOME: '/run', ...trust, ...env },
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    const [output, [code]] = await Promise.all([text(child.stdout), once(child, 'close')]);
    return { code, output };
  };
}
