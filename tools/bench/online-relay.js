// The least that a server can do for a move: pass it to both players, with no rules and no database.
import WebSocket from 'ws';

const tables = new Map();
const server = new WebSocket.Server({ host: '127.0.0.1', port: 0 }, () =>
  process.send(`http://127.0.0.1:${server.address().port}/`),
);

server.on('connection', (socket, { url }) => {
  if (!tables.has(url)) tables.set(url, []);
  const players = tables.get(url);
  players.push(socket);
  socket.on('message', (move) => players.forEach((player) => player.send(move)));
});
