import { inEnglish, phrase, type Phrase } from 'parlour/core';
import { isUsername } from './fields.js';
import { KnownUsers, type KnownUser, type Person } from './known-users.js';
import { UsernameMaker } from './made-usernames.js';

const MOST_NAMED = 5;

/** `apart` is someone other than any account that would be found for them. */
export type ListedPerson = Person & {
  apart?: boolean;
  /** What a username is made from, where the name is in a script that `UsernameMaker` lacks. */
  spelling?: string;
};

export interface PersonMatch {
  /** The one that they have or get. */
  username: string;
  /** The account that they have. That is left as it is, unless it lacks a password. */
  account?: { id: string; name: string; hasPassword: boolean };
  /** What is worth knowing of a new account, or of one that may be a namesake's. */
  note?: string;
  notePhrase?: Phrase;
}

const noted = (notePhrase: Phrase): Pick<PersonMatch, 'note' | 'notePhrase'> => ({
  note: inEnglish(notePhrase),
  notePhrase,
});

/** Finds the account of each of a class list's people among `users`, or a username that is not `taken`. */
export function matchPeople(
  people: ListedPerson[],
  users: KnownUser[],
  taken: string[],
): PersonMatch[] {
  const known = new KnownUsers(users);
  // An id is the better sign, so nobody may take by name an account that is another's by id.
  const found = people
    .map((person) => (person.apart ? undefined : known.byId(person)))
    .map((user, at) => user ?? (people[at].apart ? undefined : known.byDetails(people[at])));
  const keys = new Set(taken.map((username) => username.toLowerCase()));
  const maker = new UsernameMaker([...keys, ...people.map(({ login }) => login)]);
  return people.map(({ login, profile, spelling }, at) => {
    if (found[at]) {
      const { id, username, profile, hasPassword } = found[at];
      const others = known
        .alternativesTo(found[at])
        .slice(0, MOST_NAMED)
        .map((user) => user.username);
      return {
        username,
        account: { id, name: profile.name, hasPassword },
        ...(others.length &&
          noted(
            phrase('This row also fits {usernames}. To choose, give the list a Username column.', {
              usernames: others,
            }),
          )),
      };
    }
    const isTaken = keys.has(login.toLowerCase());
    if (isUsername(login) && !isTaken) return { username: login };
    return {
      username: maker.make(
        spelling ?? profile.name,
        profile.email.split('@')[0],
        login.split('@')[0],
      ),
      ...(isTaken &&
        noted(phrase('Someone else has the username {username}.', { username: login }))),
    };
  });
}
