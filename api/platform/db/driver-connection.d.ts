declare module 'mongodb/lib/cmap/connection.js' {
  export const Connection: new (socket: import('node:net').Socket, options: unknown) => object;
}
