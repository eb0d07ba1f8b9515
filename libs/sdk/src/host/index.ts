export { hostContext, type Host, type Round, type Welcome } from './context.js';
