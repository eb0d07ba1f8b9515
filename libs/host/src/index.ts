import './parlour-host.js';

export { hostContext, type Host, type Round, type Welcome } from 'parlour/sdk';
export type { ParlourHost } from './parlour-host.js';
export { readManifest, type Manifest } from './plugins/manifest.js';
