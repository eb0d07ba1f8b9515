import { servePortal } from '../../server/serve.js';
import { ownPackage } from '../own-package.js';

export function serve(port: number): Promise<void> {
  return servePortal(ownPackage.portal, port);
}
