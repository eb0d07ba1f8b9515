import { searchWords } from '#protocol';
import type { Line } from '#sheets';

/** What a column can be taken for. */
export const MEANINGS = {
  username: 'Username',
  name: 'Full name',
  first: 'First name',
  surname: 'Surname',
  schoolId: 'School’s id',
  email: 'E-mail',
  password: 'Password',
  role: 'Role',
  phone: 'Phone',
  address: 'Address',
  city: 'City',
  country: 'Country',
};

export type Meaning = keyof typeof MEANINGS;

/** Without case, accents, spaces or punctuation. */
const HEADERS: Record<Meaning, string> = {
  username:
    'username user login loginname loginid userprincipalname benutzername identifiant usuario логин',
  name: 'nameandsurname namesurname name fullname displayname student pupil nomcomplet nombrecompleto фио',
  first: 'firstname first givenname forename legalforename vorname prenom nombre имя',
  surname:
    'surname lastname last familyname legalsurname nachname familienname nom nomdefamille apellido apellidos фамилия',
  schoolId:
    'id schoolsid idnumber studentid pupilid userid sisid sisuserid sourcedid employeeid studentnumber studentno admissionnumber admissionno upn',
  email: 'email emailaddress mail primaryemail emailadresse courriel correo',
  password: 'password initialpassword passwort kennwort motdepasse contrasena пароль',
  role: 'role role1 usertype rolle rol роль',
  phone:
    'phone phone1 phone2 phonenumber telephone tel mobile mobilephone mobilenumber cellphone homephone workphone telefon telefono телефон',
  address: 'address homeaddress streetaddress street adresse адрес',
  city: 'city town ort stadt ville ciudad город',
  country: 'country land pays pais страна',
};

const BY_HEADER = new Map(
  (Object.keys(MEANINGS) as Meaning[]).flatMap((meaning) =>
    HEADERS[meaning].split(' ').map((header) => [header, meaning] as const),
  ),
);

/** A list needs one of these to tell who a row is. */
export const IDENTIFYING: Meaning[] = ['username', 'name', 'first', 'surname', 'email'];

const HEADER_WITHIN = 30;

/** A remark in brackets, such as Google's `[Required]`, is no part of a header. */
const keyOf = (header: string): string =>
  searchWords(header.slice(0, 100).replace(/\[.*?\]|\(.*?\)/g, '')).join('');

function meaningOf(header: string): Meaning | undefined {
  const key = keyOf(header);
  return BY_HEADER.get(key) ?? BY_HEADER.get(key.replace(/^(student|pupil)s?/, ''));
}

/** What each header is taken for. */
export function meaningsOf(headers: string[]): (Meaning | undefined)[] {
  const meanings = headers.map(meaningOf);
  const [hasFirst, hasSurname] = [meanings.includes('first'), meanings.includes('surname')];
  // Beside one half of a name, a bare "Name" is the other half.
  const bare = hasFirst === hasSurname ? 'name' : hasFirst ? 'surname' : 'first';
  return meanings.map((meaning, place) => (keyOf(headers[place]) === 'name' ? bare : meaning));
}

/** The row near the top with the most known headers, if there is one. */
export function findHeader(lines: Line[]): { line: Line; known: number } | undefined {
  let best: { line: Line; known: number } | undefined;
  for (const line of lines.slice(0, HEADER_WITHIN)) {
    const meanings = new Set(line.cells.map(meaningOf).filter(Boolean));
    // In a list with no header, the role "Student" would pass for one.
    const isPerson =
      meanings.size === 1 &&
      line.cells.slice(1).some((cell) => /^(student|pupil|user)$/.test(keyOf(cell)));
    const identifies = IDENTIFYING.some((meaning) => meanings.has(meaning));
    if (identifies && !isPerson && meanings.size > (best?.known ?? 0))
      best = { line, known: meanings.size };
  }
  return best;
}
