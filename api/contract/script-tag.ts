/** Stands in the built scripts where the server writes its own address. */
export const PUBLIC_URL_MARK = '__REDUTA_PUBLIC_URL__';

/** These keep a site's optimiser from delaying our script, or from serving a stale copy of it. */
const OPTIMISER_OPT_OUTS = [
  'data-cfasync="false"', // Cloudflare Rocket Loader
  'data-noptimize="1"', // Autoptimize
  'data-no-optimize="1" data-no-defer="1"', // LiteSpeed Cache
  'data-no-minify="1" nowprocket', // WP Rocket
  'data-jetpack-boost="ignore"', // Jetpack Boost
].join(' ');

/** The line that a partner pastes. `src` is one of our own addresses, which need no escaping. */
export const scriptTag = (src: string): string =>
  `<script async src="${src}" ${OPTIMISER_OPT_OUTS}></script>`;
