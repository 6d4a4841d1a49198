import { chromium, type Browser } from 'playwright-core';
import { OperatorError } from '#platform/operator-error';
import { WITHOUT_BROWSER_UI } from './find-browser';

const FLAGS = [
  WITHOUT_BROWSER_UI,
  // A profile reaches the network through its gateway. The browser itself gets no way out.
  '--proxy-server=socks5://nowhere.invalid:1',
  '--proxy-bypass-list=<-loopback>',
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
  // UDP would go round the gateway. The headless shell and the whole browser name the switch differently.
  '--disable-quic',
  '--force-webrtc-ip-handling-policy=disable_non_proxied_udp',
  '--webrtc-ip-handling-policy=disable_non_proxied_udp',
  // Frames then share the page's process, which reports what caused each request. The sandbox
  // stays on, and a clean profile holds nothing for one site to steal from another.
  '--disable-site-isolation-trials',
  // Some trackers keep still when they see automation, and a visitor would get them.
  '--disable-blink-features=AutomationControlled',
];

export async function launchBrowser(executablePath: string): Promise<Browser> {
  try {
    return await chromium.launch({
      executablePath,
      args: FLAGS,
      // Chromium does not start as root with its sandbox on.
      chromiumSandbox: process.getuid?.() !== 0,
      // Our own handlers exit the process, and Playwright ends the browser then.
      handleSIGINT: false,
      handleSIGTERM: false,
      handleSIGHUP: false,
    });
  } catch (error) {
    const hint = /sandbox(ing)? (failed|helper)|No usable sandbox/i.test(String(error))
      ? 'It found no usable sandbox. On Debian, install chromium-sandbox.'
      : 'Check that it is Chromium or Chrome, and that it runs for this user.';
    throw new OperatorError(`The browser at ${executablePath} did not start. ${hint}`);
  }
}
