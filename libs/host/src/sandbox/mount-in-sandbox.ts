import { gameMessage, RateLimit, readPhrase } from '#protocol';
import { expose } from 'comlink';
import { ParlourError, phrase, type GivenOptions, type Phrase } from 'parlour/core';
import { parseMessage } from '../messages.js';
import { schemeOf, type Appearance, type MountedGame, type Mounting } from '../mount/mounting.js';
import type { Plugin } from '../plugins/plugin.js';
import { checkedEndpoint } from './checked-endpoint.js';
import { fileOffers } from './file-offers.js';
import { openFrame, sandboxIn } from './frame.js';
import guest from './guest.js?program';
import type { Launch, Notice, Portal } from './protocol.js';
import { watchFrame } from './watchdog.js';

const TALLEST = 5000;

/** Runs a game in a frame that reaches nothing but the host that it is given. */
export async function mountInSandbox(
  container: Element,
  plugin: Plugin,
  mounting: Mounting,
): Promise<MountedGame> {
  const { id, tag, title, script } = plugin.manifest;
  const { host, attributes, appearance, record, line } = mounting;
  const launch: Launch = {
    tag,
    title,
    script: await plugin.read(script),
    attributes,
    appearance,
    record,
    online: !!line,
  };
  mounting.signal.throwIfAborted();
  // A game on the SDK reports each ending twice: by `finish`, and by its event.
  const results = new RateLimit(20, 1);
  let gotOptions: ((options: GivenOptions) => void) | undefined;

  function spendResult(): void {
    if (!results.spend())
      throw new ParlourError('too-many', 'The result was refused: there are too many.');
  }

  return new Promise((resolve, reject) => {
    let fail = (error: Error): void => reject(error);
    const stop = (message: string | Phrase, said?: Phrase): void => {
      remove();
      fail(new ParlourError('game-failed', message, said));
    };
    const { frame, port } = openFrame(String(guest), launch, () =>
      stop(phrase('The game tried to leave its sandbox, and was stopped.')),
    );
    const tell = (notice: Notice): void => port.postMessage(notice);
    const stopNews = host.subscribe(id, (news) => tell({ news }));
    const leaveRoom = line?.listen((match) => tell({ match }));
    const watchdog = watchFrame(
      id,
      () => tell({ ping: true }),
      () => stop(phrase('The game stopped answering, and was closed.')),
    );

    function followPage(next: Appearance): void {
      const holder = frame.contentDocument?.documentElement;
      if (!holder) return;
      holder.style.colorScheme = schemeOf(next);
      holder.lang = next.lang ?? 'en';
      frame.title = sandboxIn(frame)!.title = plugin.manifest.title;
    }

    function remove(): void {
      port.onmessage = frame.onload = null;
      port.close();
      stopNews();
      leaveRoom?.();
      watchdog.stop();
      frame.remove();
    }

    const portal: Portal = {
      open: (_, slot, ifFree) => host.open(id, slot, ifFree === true),
      append: (_, slot, moves) => host.append(id, slot, moves),
      save: (_, slot, round) => host.save(id, slot, round),
      keep: (_, changes) => host.keep(id, changes),
      replaceProgress: host.replaceProgress,
      finish: (_, slot, round) => (spendResult(), host.finish(id, slot, round)),
      ended: (detail) => (spendResult(), host.ended(detail)),
      readFile: (path) => plugin.read(String(path)),
      saveFile: fileOffers(mounting),
      started() {
        fail = mounting.failed;
        followPage(appearance);
        resolve({
          setAppearance: (next) => (followPage(next), tell({ appearance: next })),
          focus: () => (sandboxIn(frame)?.focus(), tell({ focus: true })),
          options: () => new Promise((got) => ((gotOptions = got), tell({ askOptions: true }))),
        });
      },
      dealt: (board) => mounting.dealt?.(String(board).slice(0, 200)),
      failed: (message, said) => stop(String(message).slice(0, 300), readPhrase(said)),
      resized: (height) =>
        void (frame.style.height = `${Math.max(0, Math.min(Number(height) || 0, TALLEST))}px`),
      alive: watchdog.answered,
      tellRoom: (message) => line?.send(parseMessage('message to its room', gameMessage, message)),
      options: (options) => gotOptions?.({ ...options }),
    };
    expose(
      portal,
      checkedEndpoint(port, Object.keys(portal), () =>
        stop(phrase('The game flooded the portal with messages, and was stopped.')),
      ),
    );

    frame.title = title;
    frame.style.cssText = 'display:block;width:100%;border:0';
    container.append(frame);
    mounting.signal.addEventListener('abort', () => (remove(), reject(mounting.signal.reason)));
  });
}
