import { Command, InvalidArgumentError } from 'commander';
import { outDir } from '../build/paths.ts';
import { PACKAGE } from './manifest.ts';

const USAGE_ERROR = 2;

const parsePort = (lowest: number) => (text: string) => {
  if (/^\d+$/.test(text) && Number(text) >= lowest && Number(text) <= 65535) return Number(text);
  throw new InvalidArgumentError(`The port must be a number from ${lowest} to 65535.`);
};

/** Takes `da en` and `da,en` alike. */
const parseLanguages = (text: string, earlier: string[] = []): string[] => [
  ...earlier,
  ...(text.match(/[^\s,]+/g) ?? []),
];

// Each action imports its own code, so that a command does not wait for the others' libraries.
const program = new Command(PACKAGE.name)
  .description(`${PACKAGE.description}.\nEach command works on the site in the current folder.`)
  .version(PACKAGE.version, '-v, --version')
  .showHelpAfterError('Add --help to see the commands and options.')
  .exitOverride(({ exitCode }) => process.exit(exitCode && USAGE_ERROR));

program
  .command('init')
  .description('make this folder a site; content in src/data is kept')
  .option(
    '--languages <codes...>',
    'da and en, the main one first (default: en,da)',
    parseLanguages,
  )
  .action(async (options) => (await import('./init/init.ts')).init(options));

program
  .command('dev')
  .description('serve the site with its Markdown drafts, and follow as you save')
  .argument('[options...]', 'options of "react-router dev", such as --port and --host')
  .allowUnknownOption()
  .action(async (options: string[]) => (await import('./dev.ts')).dev(options));

program
  .command('edit')
  .description('open the editor, beside the site')
  .option('--port <port>', "the editor's port; the site takes the one below", parsePort(2), 5174)
  .option('--no-site', 'start the editor alone')
  .action(async (options) => (await import('./edit.ts')).edit(options));

program
  .command('build')
  .description('write the site to dist, or to OUT_DIR')
  .action(async () => (await import('./build.ts')).build());

program
  .command('preview')
  .description('serve the built site as a host would')
  .option('--port <port>', 'the port; 0 takes a free one', parsePort(0), 4173)
  .option('--dir <folder>', 'the built site', outDir())
  .action(async (options) => (await import('./preview.ts')).preview(options));

program
  .command('check')
  .description('list the faults and warnings in the content')
  .option('--launch', 'also list what is left to do before the site can go live')
  .action(async (options) => (await import('./check.ts')).check(options));

program
  .command('update')
  .description('move to the newest version, if the site builds with it')
  .argument('[address]', 'a Git address or a packed file to use from now on')
  .option('--check', 'change nothing, and print a line only if an update exists')
  .action(async (address, options) =>
    (await import('./update/update.ts')).update(address, options),
  );

program
  .command('deploy-due')
  .description('call DEPLOY_HOOK_URL if the live site is out of date')
  .action(async () => (await import('./deploy-due.ts')).deployDue());

program
  .command('starter')
  .description('replace the sample company with a blank firm')
  .argument('[languages...]', 'da and en, the main one first', parseLanguages)
  .option(
    '--from <address>',
    "also replace this full copy's code with the package at a Git address",
  )
  .action(async (languages: string[], { from }: { from?: string }) =>
    from === undefined
      ? (await import('./starter/starter.ts')).starter(languages)
      : (await import('./starter/convert-copy.ts')).convertCopy(from, languages),
  );

try {
  await program.parseAsync();
} catch (error) {
  const { code, message, port } = error as NodeJS.ErrnoException & { port?: number };
  console.error(
    code === 'EADDRINUSE' ? `Port ${port} is in use. Choose another with --port.` : message,
  );
  process.exitCode = 1;
}
