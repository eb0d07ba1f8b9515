const LOOK_EVERY_MS = 100;

/** The first number in a text: "Score: 1,250", "-3", "12.5 s", or a time such as "1:05" in seconds. */
export function scoreIn(text: string): number | undefined {
  const [found] =
    /\d+(:\d\d)+(\.\d+)?|((?<![\p{L}\d])-)?(\d{1,3}([,.' \u00a0\u202f]\d{3})+(?!\d)|\d+)([.,]\d+)?/u.exec(
      text,
    ) ?? [];
  return found
    ?.replace(/(?<!^-?0|:\d\d)[,.' \u00a0\u202f](?=\d{3}(?!\d))/g, '')
    .replace(',', '.')
    .split(':')
    .reduce((sum, part) => sum * 60 + Number(part), 0);
}

function isShown(element: Element): boolean {
  const { width, height, top, right, bottom, left } = element.getBoundingClientRect();
  const { scrollWidth, scrollHeight } = document.documentElement;
  const onPage =
    right + scrollX > 0 && bottom + scrollY > 0 && left < scrollWidth && top < scrollHeight;
  // One that is about to fade in counts, since the player may start again before it has.
  const opacityProperty = !element.getAnimations().some((each) => each instanceof CSSAnimation);
  return (
    onPage &&
    (width * height > 0 || !!element.textContent.trim()) &&
    element.checkVisibility({ opacityProperty, visibilityProperty: true })
  );
}

/** Reports the score on show each time that the end appears. Throws if a selector is not one. */
export function watchScore(score: string, end: string, finish: (score: number) => void): void {
  for (const selector of [score, end]) document.querySelector(selector);
  const hasEnded = (): boolean => [...document.querySelectorAll(end)].some(isShown);
  // An end that shows before any play is the start screen, or that of a saved game.
  let played = false;
  let ended = true;
  let lastScore: number | undefined;

  function look(): void {
    const place = document.querySelector(score);
    const text = place instanceof HTMLInputElement ? place.value : place?.textContent;
    // Some games take their score away as they end.
    lastScore = scoreIn(text ?? '') ?? lastScore;
    const before = ended;
    ended = hasEnded();
    if (!ended || before) return;
    if (played && lastScore !== undefined) finish(lastScore);
    played = false;
  }

  for (const type of ['pointerdown', 'keydown', 'click', 'gamepadconnected'])
    addEventListener(type, () => (look(), (played = true)), true);
  setInterval(look, LOOK_EVERY_MS);
}
