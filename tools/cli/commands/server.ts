import { InvalidArgumentError, Option, type Command } from 'commander';
import { ROOM_TIMES } from '#rooms';
import type { Settings } from '#server';
import { ownPackage } from '../own-package.js';

function readPublicUrl(text: string): URL {
  if (!/^https?:\/\/[^?#]+$/.test(text) || !URL.canParse(text))
    throw new InvalidArgumentError('It must be an address such as https://games.example/.');
  return new URL(text.replace(/\/*$/, '/'));
}

const TIME_NAMES = Object.keys(ROOM_TIMES);

/** `away=30,countdown=5`, in seconds. */
function readRoomTimes(text: string): Settings['roomTimes'] {
  const pairs = text.split(',').map((pair) => pair.trim().split('='));
  if (
    !pairs.every(
      ([name, seconds]) => TIME_NAMES.includes(name) && /^\d{1,5}(\.\d+)?$/.test(seconds),
    )
  )
    throw new InvalidArgumentError(
      `It must be like away=30,countdown=5, of ${TIME_NAMES.join(', ')}.`,
    );
  return Object.fromEntries(pairs.map(([name, seconds]) => [name, Number(seconds) * 1000]));
}

function readPeerAddress(text: string): string {
  if (!/^[^/]+:\d+$/.test(text) || !URL.canParse(`http://${text}`))
    throw new InvalidArgumentError('It must be a host and a port, such as 10.0.0.2:4301.');
  return text;
}

function readMegabytes(text: string): number {
  if (!/^[1-9]\d{0,6}$/.test(text))
    throw new InvalidArgumentError('It must be a whole number of megabytes, such as 500.');
  return Number(text);
}

const variable = (flags: string, description: string, name: string): Option =>
  new Option(flags, description).env(`PARLOUR_${name}`);

const settingsOf = (command: Command): Settings => ({
  ...command.optsWithGlobals(),
  adminPassword: process.env.PARLOUR_ADMIN_PASSWORD,
  portal: ownPackage.portal,
  version: ownPackage.version,
});

/** Adds `server` and its commands. The server itself is loaded on need. */
export function addServerCommands(program: Command, port: Option): void {
  const server = program
    .command('server')
    .description('run the server: one account on every device, classes, and shared leaderboards')
    .addOption(port)
    .addOption(variable('--host <address>', 'where to listen', 'HOST').default('127.0.0.1'))
    .addOption(variable('--data <dir>', 'the folder for SQLite', 'DATA').default('./parlour-data'))
    .addOption(variable('--database-url <url>', 'use PostgreSQL', 'DATABASE_URL'))
    .addOption(variable('--redis-url <url>', 'use Redis, for several processes', 'REDIS_URL'))
    .addOption(
      variable('--public-url <url>', 'the portal’s address behind a proxy', 'PUBLIC_URL').argParser(
        readPublicUrl,
      ),
    )
    .addOption(
      variable(
        '--peer-address <host:port>',
        'where the other processes reach this one',
        'PEER_ADDRESS',
      ).argParser(readPeerAddress),
    )
    .addOption(
      variable('--room-times <list>', 'how long rooms wait, in seconds', 'ROOM_TIMES').argParser(
        readRoomTimes,
      ),
    )
    .addOption(
      variable('--set-quota <megabytes>', 'room for each teacher’s sets', 'SET_QUOTA').argParser(
        readMegabytes,
      ),
    )
    .option('--trust-proxy', 'take clients’ addresses from the proxy in front')
    .configureHelp({ showGlobalOptions: true })
    .allowExcessArguments()
    .action(async (_, command: Command) => {
      if (command.args.length)
        command.error(
          `error: the commands are backup, restore and reset-password, not '${command.args[0]}'`,
        );
      await (await import('#server')).runServer(settingsOf(command));
    });

  for (const [usage, name, description] of [
    ['backup <file>', 'backUp', 'write everything to a file; the server may be running'],
    [
      'restore <file>',
      'restore',
      'replace everything with a backup, of a server or of a static portal',
    ],
    ['reset-password <name>', 'resetPassword', 'give a user a new password, and print it'],
  ] as const) {
    server
      .command(usage)
      .description(description)
      .allowExcessArguments(false)
      .action(async (given, _, command) => {
        const lines = await (await import('#server'))[name](settingsOf(command), given);
        console.log(lines.join('\n'));
      });
  }
}
