#!/usr/bin/env node
import { Command, InvalidArgumentError, Option } from 'commander';
import { addServerCommands } from './commands/server.js';
import { ownPackage } from './own-package.js';
import { TEMPLATES } from './templates.js';

function readPort(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65535)
    throw new InvalidArgumentError('It must be a number from 0 to 65535.');
  return Number(text);
}

const port = (usual = 4200): Option =>
  new Option('--port <number>', 'the port; 0 takes any free one')
    .env('PORT')
    .default(usual)
    .argParser(readPort);

const program = new Command('parlour')
  .description('Serve the Parlour portal, and make games for it.')
  .version(ownPackage.version)
  .showHelpAfterError('See parlour --help.');

// Each command is loaded on need: Vite and Puppeteer are slow to load, and few need them.
program
  .command('serve')
  .description('serve the portal and the embeds on loopback')
  .addOption(port())
  .action(async ({ port }) => (await import('./commands/serve.js')).serve(port));

addServerCommands(program, port(4300));

program
  .command('export')
  .description('write the portal as a static site')
  .argument('<dir>', 'a new or empty folder, or an earlier export, whose games.json is kept')
  .action(async (dir) => (await import('./commands/export.js')).exportSite(dir));

program
  .command('new')
  .description('make a working, tested game')
  .argument('<dir>', 'a new or empty folder, whose name becomes the game’s id')
  .addOption(
    new Option('--template <name>', 'the game to start from')
      .choices(Object.keys(TEMPLATES))
      .default('four-in-a-row'),
  )
  .action(async (dir, { template }) => (await import('./commands/new.js')).newGame(dir, template));

program
  .command('wrap')
  .description('make a plugin of an existing HTML5 game, with no change to its code')
  .argument('<game>', 'a folder or a zip with an index.html')
  .requiredOption('--out <dir>', 'a new or empty folder for the plugin')
  .option('--title <text>', 'its name on the shelf (default: the page’s title)')
  .option('--id <id>', 'what its scores are kept under (default: made from the title)')
  .option('--score <selector>', 'the element that shows the score')
  .option('--end <selector>', 'the element that appears when a game ends')
  .addOption(
    new Option('--ranking <way>', 'which scores are better (default: high, if it has any)').choices(
      ['high', 'low'],
    ),
  )
  .option('--size <WxH>', 'the window that it is made for, such as 800x600 (default: measured)')
  .action(async (game, options) => (await import('./commands/wrap.js')).wrap(game, options));

program
  .command('dev')
  .description('play the game in this folder inside the portal, with live reload and an inspector')
  .argument('[record]', 'a game record to open in the inspector')
  .addOption(port())
  .action(async (record, { port }) => (await import('./commands/dev.js')).dev(port, record));

program
  .command('translate')
  .description('make or update the game’s languages/<language>.po, and say what it lacks')
  .argument('[language...]', 'tags such as es or pt-BR (default: those that it has)')
  .action(async (tags) => (await import('./commands/translate.js')).translate(tags));

program
  .command('check')
  .description('check a built plugin against the contract; runs it in Chrome or Chromium')
  .argument('<dir>', 'the folder that has its manifest.json, or the manifest itself')
  .action(async (dir) => (await import('./commands/check.js')).check(dir));

program
  .command('verify')
  .description(
    'replay a record and print its result, or its first illegal move; or each record of a results file',
  )
  .argument('<file>', 'a game record or a results file')
  .option(
    '--plugin <dir>',
    'use this plugin’s rules; that runs its code on this machine, with no sandbox',
  )
  .action(async (file, { plugin }) => (await import('./commands/verify.js')).verify(file, plugin));

await program.parseAsync().catch((error: Error) => {
  console.error(`parlour: ${error.message}`);
  process.exit(1);
});
