// What this tab remembers of a guest, through reloads.

interface Visit {
  /** Guest scores since this time are the present guest's to keep. */
  since: number;
  choseGuest: boolean;
  /** The game that is open, or that the guest left for the sign-up screen. */
  playing?: { game: string; slot: string; link: string };
}

const KEY = 'parlour.visit';

function recall(): Visit | undefined {
  try {
    return (JSON.parse(sessionStorage.getItem(KEY)!) as Visit | null) ?? undefined;
  } catch {
    return undefined;
  }
}

export const visit: Visit = recall() ?? { since: Date.now(), choseGuest: false };

export function changeVisit(changes: Partial<Visit>): void {
  Object.assign(visit, changes);
  try {
    sessionStorage.setItem(KEY, JSON.stringify(visit));
  } catch {
    // Where storage is denied, the visit ends with the page.
  }
}

export function beginVisit(): void {
  changeVisit({ since: Date.now(), choseGuest: false });
}

changeVisit({});
