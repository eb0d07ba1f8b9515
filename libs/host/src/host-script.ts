// `parlour-host.js`. Dexie comes first, so that gzip finds our code near its copy in the checker's worker.
import 'dexie';
import './parlour-host.js';
