import { init } from 'es-module-lexer/minimal';
import type { Archive } from '../protocol.js';
import { Addresses, scriptBlob } from './addresses.js';
import { Files } from './files.js';
import { MODULE_HELPER } from './modules.js';
import { mapArguments, override } from './patch.js';
import { serveRequests } from './requests.js';

export interface WorkerLaunch {
  archive: Archive;
  program: string;
  address: string;
  /** Of a worker that the game made from a blob or a data address. */
  source?: string;
  isModule: boolean;
}

/** At once, since a game may revoke the address as soon as it has its worker. */
function readNow(address: string): string {
  const request = new XMLHttpRequest();
  request.open('GET', address, false);
  request.send();
  return request.responseText;
}

/** Each worker is a classic one, the only kind that starts in a sandbox, and runs `serveWorker` first. */
export function serveWorkers(files: Files, program: string): void {
  if (!globalThis.Worker) return;
  let starter: string | undefined;
  const start = `addEventListener('message',(event)=>{event.stopImmediatePropagation();(${program})(null,event.data)},{once:true})`;
  globalThis.Worker = class extends Worker {
    constructor(given: string | URL, options?: WorkerOptions) {
      const address = String(given);
      const source = /^(blob|data):/.test(address) ? readNow(address) : undefined;
      super((starter ??= URL.createObjectURL(scriptBlob(start))), { name: options?.name });
      this.postMessage({
        archive: files.archive,
        program,
        address: source === undefined ? (files.own(address)?.href ?? address) : files.base,
        source,
        isModule: options?.type === 'module',
      } satisfies WorkerLaunch);
    }
  };
}

export async function serveWorker({
  archive,
  program,
  address,
  source,
  isModule,
}: WorkerLaunch): Promise<void> {
  const early: MessageEvent[] = [];
  const hold = (event: MessageEvent): void => {
    event.stopImmediatePropagation();
    early.push(event);
  };
  addEventListener('message', hold);
  const files = new Files(archive, address);
  await Promise.all([files.load(), init()]);
  const addresses = new Addresses(files);
  const scope = globalThis as unknown as {
    importScripts(address: string): void;
    [MODULE_HELPER](address: string): { import(address: string): Promise<unknown> };
  };
  override(scope, { location: new URL(address) });
  serveRequests(files);
  serveWorkers(files, program);
  mapArguments(scope, 'importScripts', (given) =>
    given.map((each) => addresses.serve(String(each))),
  );
  try {
    const script =
      source === undefined ? address : URL.createObjectURL(scriptBlob(addresses.script(source)));
    if (isModule) await scope[MODULE_HELPER](address).import(script);
    else scope.importScripts(script);
  } catch (error) {
    reportError(error);
  }
  removeEventListener('message', hold);
  for (const { data, ports } of early)
    dispatchEvent(new MessageEvent('message', { data, ports: [...ports] }));
}
