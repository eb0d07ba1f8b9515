// The small host inside a sandboxed frame. It offers the same context as the portal does in the page.
import type { MatchMessage } from '#protocol';
import { wrap } from 'comlink';
import { TaskQueue, type ParlourError } from 'parlour/core';
import type { HostNews } from 'parlour/sdk';
import { schemeOf, type Appearance } from '../mount/mounting.js';
import { placeGame, runScript, type PlacedGame } from '../mount/place-game.js';
import type { MatchLine } from '../online/match/match-line.js';
import type { Launch, Notice, Portal } from './protocol.js';

export async function serve(
  port: MessagePort,
  { tag, title, script, attributes, appearance: firstAppearance, record, online }: Launch,
): Promise<void> {
  const portal = wrap<Portal>(port);
  const { body, documentElement: root } = document;
  let game: PlacedGame | undefined;
  let appearance: Appearance;

  let listener: ((news: HostNews) => void) | undefined;
  let hearRoom: ((message: MatchMessage) => void) | undefined;
  let progress: unknown;
  const progressChanges = new TaskQueue();

  /** A function cannot leave the frame, so the change is made here, and again if another tab got in first. */
  async function updateProgress(change: (progress: unknown) => unknown): Promise<unknown> {
    for (let replaced = false; !replaced;)
      ({ replaced, progress } = await portal.replaceProgress(
        progress,
        change(structuredClone(progress) ?? undefined),
      ));
    return progress;
  }

  const line: MatchLine = {
    listen: (hear) => ((hearRoom = hear), () => (hearRoom = undefined)),
    send: (message) => void portal.tellRoom(message),
  };

  function setAppearance(next: Appearance): void {
    appearance = next;
    root.lang = appearance.lang ?? 'en';
    root.style.colorScheme = schemeOf(appearance);
    game?.setAppearance(appearance);
  }

  document.title = title;
  body.style.cssText = 'margin:0;display:flow-root;font-family:system-ui,sans-serif';
  setAppearance(firstAppearance);
  port.addEventListener('message', ({ data }: MessageEvent<Notice>) => {
    if ('appearance' in data) setAppearance(data.appearance);
    if ('ping' in data) void portal.alive();
    if ('news' in data) listener?.(data.news);
    if ('focus' in data) game?.focus();
    if ('match' in data) hearRoom?.(data.match);
    if ('askOptions' in data) void game?.options().then((options) => portal.options(options));
  });
  port.start();
  new ResizeObserver(
    () => void portal.resized(Math.ceil(body.getBoundingClientRect().height)),
  ).observe(body);

  try {
    await runScript(tag, URL.createObjectURL(script));
    game = await placeGame(body, tag, {
      attributes,
      appearance: appearance!,
      record,
      line: online ? line : undefined,
      dealt: (board) => void portal.dealt(board),
      host: {
        open: (...call) => portal.open(...call),
        save: (...call) => portal.save(...call),
        append: (...call) => portal.append(...call),
        updateProgress: (_, change) => progressChanges.add(() => updateProgress(change)),
        subscribe(_, hear) {
          listener = hear;
          return () => (listener = undefined);
        },
        finish: (...call) => portal.finish(...call),
        keep: (...call) => portal.keep(...call),
        readFile: (path) => portal.readFile(path),
        saveFile: (name, content) => portal.saveFile(name, content),
        ended: (detail) => portal.ended(detail),
      },
    });
    await portal.started();
  } catch (error) {
    const { message, phrase } = error as ParlourError;
    await portal.failed(message, phrase);
  }
}
