import type { MatchMessage } from '#protocol';
import type { HostedGame } from 'parlour/sdk';
import type { MatchLine } from './match-line.js';
import { RemoteMatch } from './remote-match.js';
import { StreamedMatch } from './streamed-match.js';

/** Has a game show whichever match a room has for it. `shown` is called for each new one. Gives the way to stop. */
export function followLine(line: MatchLine, game: HostedGame, shown?: () => void): () => void {
  let match: RemoteMatch | StreamedMatch | undefined;

  function show(next?: typeof match, first?: MatchMessage): void {
    if (!match && !next) return;
    match?.close();
    match = next;
    if (!next) return game.show();
    // It is shown once it has a board, so that the focus has somewhere to go.
    const stop = next.subscribe({ updated: reveal, failed: reveal });
    function reveal(): void {
      stop();
      if (match !== next) return;
      game.show(next, first?.type === 'match' && first.replay);
      shown?.();
    }
    next.hear(first!);
  }

  const stop = line.listen((message) => {
    if (message.type === 'none') return show();
    if (
      message.type === 'stream' &&
      !(match instanceof StreamedMatch && match.round === message.round)
    )
      return show(new StreamedMatch(line, message.round, game.newLocalMatch()), message);
    if (message.type === 'match') {
      const known = match?.snapshot?.round === message.round && !message.replay;
      // A streamed game that has ended as the server says needs nothing more.
      const goesOn =
        match instanceof RemoteMatch ||
        (match?.snapshot?.status.over && match.snapshot.moveCount === message.moveCount);
      if (!known || !goesOn) return show(new RemoteMatch(line, game.t), message);
    }
    match?.hear(message);
  });
  line.send({ type: 'sync' });
  return () => (stop(), show());
}
