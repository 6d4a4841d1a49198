// A browser may still hold the first release's embed.js, which loads these from /embed/chores.js.
export { retryReceipts } from '../../cookie-banner/core/receipts';
export { syncPlaceholders } from '../../cookie-banner/placeholders/placeholders';
