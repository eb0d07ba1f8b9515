import { isUsername } from './fields.js';
import { nameKey, namesAgree, namesOverlap } from './names.js';

/** What a row of a class list has to tell a person by. */
export interface Person {
  /** The username as the school has it, which may have digits and dots. */
  login: string;
  schoolId: string;
  profile: { name: string; email: string };
}

export interface KnownUser extends Pick<Person, 'profile'> {
  id: string;
  username: string;
  hasPassword: boolean;
  schoolId?: string;
  schoolLogin?: string;
}

const differ = (one = '', other = ''): boolean =>
  !!one && !!other && one.toLowerCase() !== other.toLowerCase();

/** Finds the accounts that a class list's people have already. Each is given out once. */
export class KnownUsers {
  readonly #byMark = new Map<string, KnownUser[]>();
  /** Each with the search that found it, which can be run again for the accounts that are left. */
  readonly #found = new Map<KnownUser, () => KnownUser[]>();

  constructor(users: KnownUser[]) {
    for (const user of users.toSorted((a, b) => a.username.localeCompare(b.username))) {
      const { schoolId, schoolLogin, username, profile } = user;
      const marks = {
        schoolId,
        schoolLogin,
        key: username,
        email: profile.email,
        name: nameKey(profile.name),
      };
      for (const [kind, value] of Object.entries(marks)) {
        const mark = `${kind} ${value?.toLowerCase()}`;
        if (value && !this.#byMark.get(mark)?.push(user)) this.#byMark.set(mark, [user]);
      }
    }
  }

  /** By the school's id, though a surname may have changed. Two lists may both count from 1, so with a short id it may not. */
  byId({ schoolId, profile }: Person): KnownUser | undefined {
    const fit = /^\d{1,3}$/.test(schoolId) ? namesAgree : namesOverlap;
    return this.#take('schoolId', schoolId, (user) => fit(user.profile.name, profile.name));
  }

  /** By username, or for a row whose username was made, by e-mail address or name. */
  byDetails({ login, schoolId, profile: { name, email } }: Person): KnownUser | undefined {
    const sameId = (user: KnownUser): boolean => !differ(user.schoolId, schoolId);
    const agrees = (user: KnownUser): boolean =>
      sameId(user) && namesAgree(user.profile.name, name);
    const sameAddress = (user: KnownUser): boolean =>
      !!email && !!user.profile.email && !differ(user.profile.email, email);
    const isOwn = (user: KnownUser): boolean => agrees(user) || (sameId(user) && sameAddress(user));
    if (isUsername(login))
      return this.#take('schoolLogin', login, isOwn) ?? this.#take('key', login, isOwn);
    const sameLogin = (user: KnownUser): boolean => !differ(user.schoolLogin, login);
    return (
      this.#take('schoolLogin', login, sameId) ??
      // Brothers and sisters may share a parent's address.
      this.#take('email', email, (user) => agrees(user) && sameLogin(user)) ??
      this.#take(
        'name',
        nameKey(name),
        (user) => sameId(user) && sameLogin(user) && !differ(user.profile.email, email),
      )
    );
  }

  /** The accounts that could be the same row's, and that no other row has been given. */
  alternativesTo(user: KnownUser): KnownUser[] {
    return this.#found.get(user)!();
  }

  #take(kind: string, value: string, fits: (user: KnownUser) => boolean): KnownUser | undefined {
    const marked = this.#byMark.get(`${kind} ${value.toLowerCase()}`) ?? [];
    const isCandidate = (user: KnownUser): boolean => !this.#found.has(user) && fits(user);
    const user = marked.find(isCandidate);
    if (user) this.#found.set(user, () => marked.filter(isCandidate));
    return user;
  }
}
