// The small host inside a sandboxed frame. It offers the same context as the portal does in the page.
import { wrap } from 'comlink';
import type { Looks } from '../mount/mounting.js';
import { placeGame, runScript, type PlacedGame } from '../mount/place-game.js';
import type { Launch, Notice, Portal } from './protocol.js';

export async function serve(
  port: MessagePort,
  { tag, script, attributes, looks: firstLooks, record }: Launch,
): Promise<void> {
  const portal = wrap<Portal>(port);
  const { body, documentElement: root } = document;
  let game: PlacedGame | undefined;
  let looks: Looks;

  function dress(next: Looks): void {
    looks = next;
    // The frame is see-through only while its colour scheme is the portal's.
    root.style.colorScheme = looks.theme === 'auto' ? 'light dark' : looks.theme;
    game?.dress(looks);
  }

  body.style.cssText = 'margin:0;display:flow-root;font-family:system-ui,sans-serif';
  dress(firstLooks);
  port.addEventListener('message', ({ data }: MessageEvent<Notice>) => {
    if ('looks' in data) dress(data.looks);
    if ('ping' in data) void portal.alive();
    if ('focus' in data) game?.focus();
  });
  port.start();
  new ResizeObserver(
    () => void portal.resized(Math.ceil(body.getBoundingClientRect().height)),
  ).observe(body);

  try {
    await runScript(tag, URL.createObjectURL(script));
    game = await placeGame(body, tag, {
      attributes,
      looks: looks!,
      record,
      host: {
        open: (...call) => portal.open(...call),
        save: (...call) => portal.save(...call),
        finish: (...call) => portal.finish(...call),
        keep: (...call) => portal.keep(...call),
        readFile: (path) => portal.readFile(path),
        saveFile: (name, content) => portal.saveFile(name, content),
        ended: (detail) => portal.ended(detail),
      },
    });
    await portal.started();
  } catch (error) {
    await portal.failed((error as Error).message);
  }
}
