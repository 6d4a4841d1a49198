/** Stands in the built `standalone.js` where the server writes its own address. */
export const PUBLIC_URL_MARK = '__REDUTA_PUBLIC_URL__';
