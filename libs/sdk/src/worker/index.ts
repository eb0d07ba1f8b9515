export { exposeApi } from './expose-api.js';
export { startWorker, type Program, type Thread } from './threads.js';
export { withTimeout } from './timeout.js';
export { programOptions, WorkerClient, type WorkerOptions } from './worker-client.js';
