// Libraries import React's default. As a namespace, its unused members are left out of the bundle.
export * from 'preact/compat';
export * as default from 'preact/compat';
