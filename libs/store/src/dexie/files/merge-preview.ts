// A username says little of who a file is from: pupils choose their own, and every device has `user`.
// Scores say more. Each has an id and is kept for good, so a player's files have some in common.
import { checkUsername, nameKey, namesAgree, UsernameMaker, type User } from '#protocol';
import { randomSeed } from 'parlour/core';
import type { MergeTarget, PlannedMerge } from '../../files/merges.js';
import type { Results } from '../../files/results-file.js';
import { isDefaultAccount } from '../accounts/default-accounts.js';
import { requireAdmin } from '../accounts/session.js';
import { scoresOf, type Database } from '../database.js';
import type { Local } from '../local.js';

type Finding = Pick<PlannedMerge, 'target' | 'reason'>;

const targetOf = ({ id, username, profile }: User): MergeTarget => ({
  id,
  username,
  name: profile.name,
  isNew: false,
});

/** The account here that is a player's by their name or username, if nothing speaks against it. */
async function findAccount(
  db: Database,
  free: User[],
  { username, profile: { name } }: Results['player'],
  usernameIsShared: boolean,
): Promise<Finding | undefined> {
  const key = nameKey(name);
  const namesakes = key.includes(' ')
    ? free.filter((user) => nameKey(user.profile.name) === key)
    : [];
  const own = free.find((user) => user.key === username.toLowerCase());
  if (own && namesakes.includes(own)) return { target: targetOf(own), reason: 'name' };
  // An account with no scores yet, as from a class list, is waiting for its player.
  const isUnused = async ({ id }: User): Promise<boolean> => !(await scoresOf(db, id).count());
  if (namesakes.length === 1 && (await isUnused(namesakes[0])))
    return { target: targetOf(namesakes[0]), reason: 'name' };
  if (own && !usernameIsShared && namesAgree(own.profile.name, name) && (await isUnused(own)))
    return { target: targetOf(own), reason: 'username' };
}

export async function previewMerge(
  local: Local,
  files: Results[],
  chosen: (string | undefined)[] = [],
): Promise<PlannedMerge[]> {
  await requireAdmin(local);
  const { db } = local;
  const users = await db.users.toArray();
  const byKey = new Map(users.map((user) => [user.key, targetOf(user)]));
  const byId = new Map([...byKey.values()].map((target) => [target.id, target]));
  const here = await Promise.all(
    files.map(({ scores }) => db.scores.bulkGet(scores.map(({ id }) => id))),
  );
  const owners = here.map((scores) => byId.get(scores.find(Boolean)?.userId ?? ''));
  const usernames = files.map(({ player }) => player.username.toLowerCase());
  const maker = new UsernameMaker([
    ...byKey.keys(),
    ...usernames,
    ...chosen.map((name) => name ?? ''),
  ]);
  const defaults = new Set(users.filter(isDefaultAccount).map(({ id }) => id));
  const claimed = new Set([...defaults, ...owners.map((owner) => owner?.id)]);
  const ownersOfPlanned = new Map<string, MergeTarget>();

  const accountNamed = (username: string, name: string): MergeTarget => {
    const key = checkUsername(username).toLowerCase();
    if (!byKey.has(key)) byKey.set(key, { id: randomSeed(), username, name, isNew: true });
    return byKey.get(key)!;
  };

  /** A typed name is all that tells its pupil from others, who may have shared the device and its scores. */
  const accountOfTyped = (name: string, owner?: MergeTarget): MergeTarget | undefined => {
    const keyOf = (text: string): string => nameKey(text) || text;
    const namesakes = [...byKey.values()].filter(
      (target) => keyOf(target.name) === keyOf(name) && !defaults.has(target.id),
    );
    return namesakes.find((target) => target === owner) ?? namesakes[0];
  };

  const find = async ({ player, scores }: Results, index: number): Promise<Finding> => {
    const [{ name }, key, given] = [player.profile, usernames[index], chosen[index]];
    if (given) return { target: accountNamed(given, name), reason: 'chosen' };
    const owner = owners[index] ?? scores.map(({ id }) => ownersOfPlanned.get(id)).find(Boolean);
    const asNew = (): Finding =>
      byKey.has(key)
        ? { target: accountNamed(maker.make(name, key), name), reason: 'taken' }
        : { target: accountNamed(player.username, name), reason: 'new' };
    if (player.typed) {
      const target = accountOfTyped(name, owner);
      return target ? { target, reason: 'name' } : asNew();
    }
    if (owner) return { target: owner, reason: 'scores' };
    const ids = new Set(scores.map(({ id }) => id));
    const isShared = files.some(
      (other, at) =>
        at !== index && usernames[at] === key && !other.scores.some(({ id }) => ids.has(id)),
    );
    const free = users.filter(({ id, role }) => role === 'user' && !claimed.has(id));
    return (await findAccount(db, free, player, isShared)) ?? asNew();
  };

  const plans: PlannedMerge[] = [];
  for (const [index, file] of files.entries()) {
    const finding = await find(file, index);
    const fresh = file.scores.filter(({ id }, at) => !here[index][at] && !ownersOfPlanned.has(id));
    claimed.add(finding.target.id);
    for (const { id } of fresh) ownersOfPlanned.set(id, finding.target);
    const key = nameKey(file.player.profile.name);
    const namesakes = users
      .filter(({ id, profile }) => key && id !== finding.target.id && nameKey(profile.name) === key)
      .map(({ username }) => username)
      .sort((a, b) => a.localeCompare(b, 'en'));
    const shared = plans.some(({ target }) => target.id === finding.target.id);
    plans.push({ ...finding, fresh: fresh.length, namesakes, shared });
  }
  return plans;
}
