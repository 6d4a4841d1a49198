import { SERVER_LOG_DAYS } from '#contract/retention';
import { localAddress, type Config } from '#platform/config/config';
import { HOME, SERVICE_USER } from './layout';

/** `alias` is the same name with or without www. */
export function caddyfile(config: Config, alias?: string): string {
  const redirect = `\n${alias} {\n\tredir ${config.publicUrl}{uri} permanent\n}\n`;
  return `{
	# The legal pages list what is logged. A query or a header may hold personal data.
	log {
		format filter {
			wrap json
			fields {
				request>uri regexp \\?.* ""
				request>headers delete
				request>tls delete
				resp_headers delete
			}
		}
	}
	servers {
		# The repeating of posts, below, knows only these two.
		protocols h1 h2
		timeouts {
			read_header 10s
		}
	}
}

# Caddy gets the certificate for this name, renews it, and redirects http.
${new URL(config.publicUrl).host} {
	log
	reverse_proxy ${localAddress(config)} {
		# While Reduta restarts, a request waits instead of failing.
		lb_try_duration 20s
		transport http {
			# Reduta closes an idle connection after 65 seconds.
			keepalive 60s
		}
	}
	# Debian's Caddy drops the body of a post that has waited, so the browser is told to repeat it.
	handle_errors {
		@dropped expression \`{http.error.message}.matches("closed Body|body closed")\`
		header @dropped Access-Control-Allow-Origin *
		redir @dropped ${config.publicUrl}{uri} 307
	}
}
${alias ? redirect : ''}`;
}

const forSystemd = (word: string): string =>
  (/^[\w./-]+$/.test(word) ? word : JSON.stringify(word)).replaceAll('%', '%%');

/** The folders that the server writes to outside its home. */
export function outsideFolders({ dataDir, backupDir }: Config): string[] {
  return [dataDir, backupDir ?? HOME].filter((folder) => !`${folder}/`.startsWith(`${HOME}/`));
}

export function serviceUnit(config: Config, command: string[]): string {
  const writable = outsideFolders(config).map((folder) => `ReadWritePaths=${forSystemd(folder)}\n`);
  return `[Unit]
Description=Reduta website
After=network-online.target
Wants=network-online.target
StartLimitIntervalSec=0

[Service]
User=${SERVICE_USER}
StateDirectory=reduta
StateDirectoryMode=0700
WorkingDirectory=${HOME}
Environment=NODE_ENV=production HOME=${HOME}
ExecStart=${command.map(forSystemd).join(' ')} serve
Restart=always
RestartSec=2
# The server stops the local mongod itself, after the last request.
KillMode=mixed
LimitNOFILE=64000
LogNamespace=reduta
NoNewPrivileges=yes
PrivateDevices=yes
PrivateTmp=yes
ProtectHome=yes
ProtectSystem=strict
${writable.join('')}
[Install]
WantedBy=multi-user.target
`;
}

export const JOURNAL_RETENTION = `# The legal pages promise that logs go after ${SERVER_LOG_DAYS} days. A file holds one day.
[Journal]
MaxFileSec=1day
MaxRetentionSec=${SERVER_LOG_DAYS - 1}day
`;

export const CADDY_JOURNAL = `# Caddy logs IP addresses, so it shares Reduta's journal and its retention.
[Service]
LogNamespace=reduta
`;

export function launcher(command: string[]): string {
  const quoted = command.map((word) => `'${word.replaceAll("'", "'\\''")}'`).join(' ');
  return `#!/bin/sh
# Runs a command as the server's user, in its folder. Only these two need root.
case "$1" in setup | upgrade) exec ${quoted} "$@" ;; esac
cd ${HOME} 2>/dev/null || { echo 'Run it with sudo.' >&2; exit 1; }
exec /usr/sbin/runuser -u ${SERVICE_USER} -- ${quoted} "$@"
`;
}
