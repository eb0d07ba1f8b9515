const STYLE = `
  body { display: flex; flex-direction: column; height: 100svh; margin: 0; background: #1d150f; color: #f7ecd9; font: 15px system-ui; }
  nav, header { display: flex; flex-wrap: wrap; align-items: center; gap: 4px 14px; padding: 8px 12px; }
  a { color: #f4ab5c; }
  a[aria-current] { color: inherit; font-weight: 700; text-decoration: none; }
  main { display: grid; flex: 1; grid-template-columns: repeat(auto-fit, minmax(320px, 1fr)); grid-auto-rows: minmax(540px, 1fr); gap: 8px; }
  section { display: flex; flex-direction: column; }
  header b { margin-right: auto; }
  iframe { flex: 1; width: 100%; border: 0; }`;

const SCRIPT = `
  onchange = ({ target }) => {
    const line = target.closest('header');
    const [delay, dropped] = [...line.querySelectorAll('input')].map(({ checked }) => +checked);
    fetch('seats/line?' + new URLSearchParams({ seat: line.dataset.seat, delay, dropped }), { method: 'POST' });
  };`;

export const MOST_SEATS = 8;

/** One frame for each address, under the switches of its line. */
export function seatsPage(addresses: string[], delayMs: number): string {
  const counts = Array.from({ length: MOST_SEATS }, (_, at) => at + 1).map(
    (count) =>
      `<a href="?count=${count}"${count === addresses.length ? ' aria-current="page"' : ''}>${count}</a>`,
  );
  const seats = addresses.map(
    (address, seat) => `<section>
      <header data-seat="${seat}"><b>Player ${seat + 1}</b>
        <label><input type="checkbox" autocomplete="off"> Delay ${delayMs} ms</label>
        <label><input type="checkbox" autocomplete="off"> Drop connection</label>
      </header>
      <iframe title="Player ${seat + 1}" src="${address}"></iframe>
    </section>`,
  );
  return `<!doctype html><html lang="en"><meta charset="utf-8"><title>Seats · Parlour</title>
    <link rel="icon" href="icon.svg"><style>${STYLE}</style><script src="reloader.js"></script><script>${SCRIPT}</script>
    <nav>Players: ${counts.join(' ')} <a href="./">Play on one device</a></nav>
    <main>${seats.join('')}</main>`;
}
