import {
  newQuickJSWASMModuleFromVariant,
  newVariant,
  RELEASE_SYNC,
  type QuickJSContext,
} from 'quickjs-emscripten';
import program from './quickjs-program.js?program';

const PAGES_IN_A_MB = 16;
const MEMORY_MB = 128;
const STACK_BYTES = 400_000;

const run = (context: QuickJSContext, code: string): string =>
  context
    .unwrapResult(context.evalCode(code, 'rules.js', { type: 'global' }))
    .consume((value) => (context.typeof(value) === 'string' ? context.getString(value) : ''));

/** Runs jobs by a stranger's rules, which reach nothing but their own memory. Unless it is `kept`, each gets a new context. */
export async function jobsInQuickJs(
  script: string,
  kept: boolean,
): Promise<(request: string) => string> {
  // QuickJS's own memory limit lets far more through than it is given.
  const wasmMemory = new WebAssembly.Memory({
    initial: 16 * PAGES_IN_A_MB,
    maximum: MEMORY_MB * PAGES_IN_A_MB,
  });
  const quickJs = await newQuickJSWASMModuleFromVariant(newVariant(RELEASE_SYNC, { wasmMemory }));

  function newContext(): QuickJSContext {
    const context = quickJs.newContext();
    context.runtime.setMaxStackSize(STACK_BYTES);
    for (const code of [`(${program})()`, script, 'var runJob = jobRunner(parlourGame)'])
      run(context, code);
    return context;
  }

  let lasting: QuickJSContext | undefined;
  return (request) => {
    const context = kept ? (lasting ??= newContext()) : newContext();
    const answer = run(context, `runJob(${JSON.stringify(request)})`);
    // After a throw the whole worker is replaced, so only this path has to free the context.
    if (!kept) context.dispose();
    return answer;
  };
}
