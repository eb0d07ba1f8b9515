// What a screen reader is told of a room. Each line is said when it changes.
import { absences, isMyTurn, turnTimeLeft, whoseTurn } from './play-bar.js';
import { verdict } from './results.js';
import { isRace, memberOf, plays, rematchWishes, type Scene } from './scene.js';
import { standingsOf, timeLeft } from './standings.js';

/** In a large room, a count says enough. */
const MOST_NAMES = 6;

function raceLines(scene: Scene): string[] {
  const { t } = scene;
  const standings = standingsOf(scene);
  const own = standings.find(({ member }) => member === scene.me);
  const left = timeLeft(scene);
  const leader =
    standings[0] && standings[1]?.place !== 1
      ? t('{name} leads.', { name: memberOf(scene, standings[0].member).name })
      : '';
  return [
    standings.length < 2
      ? ''
      : own
        ? t(
            'You are {place, selectordinal, one {#st} two {#nd} few {#rd} other {#th}} of {count, number}.',
            { place: own.place, count: standings.length },
          )
        : leader,
    left < 10_000
      ? t('Ten seconds left.')
      : left < 60_000 && scene.room.raceSeconds > 60
        ? t('One minute left.')
        : '',
  ];
}

export function narrate(scene: Scene): string[] {
  const { room, link, time, language, t } = scene;
  const { round, members } = room;
  if (link !== 'online') return [t('The connection is lost. Reconnecting.')];
  if (!round) {
    const names = members.filter(({ away }) => !away).map(({ name }) => name);
    return [
      names.length > MOST_NAMES
        ? t('{count, plural, one {# is here.} other {# are here.}}@@people in a room', {
            count: names.length,
          })
        : t('Here: {names}.', { names: language.list(names) }),
    ];
  }
  if (round.ending) return [`${t('Game over.')} ${verdict(scene)}`, rematchWishes(scene)];
  if (time < 0)
    return [
      t(plays(scene) ? 'Get ready. The game is about to start.' : 'The game is about to start.'),
    ];
  if (isRace(scene)) return raceLines(scene);
  const hurries = isMyTurn(scene) && (turnTimeLeft(scene) ?? Infinity) < 10_000;
  return [whoseTurn(scene), absences(scene), hurries ? t('Ten seconds left.') : ''];
}
