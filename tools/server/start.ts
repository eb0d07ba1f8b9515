import { servePortal } from './serve.js';

await servePortal('dist/portal', Number(process.env.PORT || 4200)).catch((error: Error) => {
  console.error(error.message);
  process.exitCode = 1;
});
