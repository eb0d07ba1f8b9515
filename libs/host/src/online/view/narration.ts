// What a screen reader is told of a room. Each line is said when it changes.
import { absences, isMyTurn, turnTimeLeft, whoseTurn } from './play-bar.js';
import { verdict } from './results.js';
import { isRace, listOf, memberOf, placeText, plays, rematchWishes, type Scene } from './scene.js';
import { standingsOf, timeLeft } from './standings.js';

/** In a large room, a count says enough. */
const MOST_NAMES = 6;

function raceLines(scene: Scene): string[] {
  const standings = standingsOf(scene);
  const own = standings.find(({ member }) => member === scene.me);
  const left = timeLeft(scene);
  const leader =
    standings[0] && standings[1]?.place !== 1
      ? `${memberOf(scene, standings[0].member).name} leads.`
      : '';
  return [
    standings.length < 2
      ? ''
      : own
        ? `You are ${placeText(own.place)} of ${standings.length}.`
        : leader,
    left < 10_000
      ? 'Ten seconds left.'
      : left < 60_000 && scene.room.raceSeconds > 60
        ? 'One minute left.'
        : '',
  ];
}

export function narrate(scene: Scene): string[] {
  const { room, link, time } = scene;
  const { round, members } = room;
  if (link !== 'online') return ['The connection is lost. Reconnecting.'];
  if (!round) {
    const names = members.filter(({ away }) => !away).map(({ name }) => name);
    return [names.length > MOST_NAMES ? `${names.length} are here.` : `Here: ${listOf(names)}.`];
  }
  if (round.ending) return [`Game over. ${verdict(scene)}`, rematchWishes(scene)];
  if (time < 0) return [`${plays(scene) ? 'Get ready. ' : ''}The game is about to start.`];
  if (isRace(scene)) return raceLines(scene);
  const hurries = isMyTurn(scene) && (turnTimeLeft(scene) ?? Infinity) < 10_000;
  return [whoseTurn(scene), absences(scene), hurries ? 'Ten seconds left.' : ''];
}
