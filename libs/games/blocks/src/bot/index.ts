import { master } from './master.js';

export { bestPlacement, type Placement } from './best-placement.js';

export const bots = { master };
