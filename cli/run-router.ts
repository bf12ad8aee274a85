import { execa } from 'execa';
import { packageRoot } from '../build/paths.ts';

/** React Router 7 passes this option to Vite itself, and no setting turns Vite's warning off. */
function* dropEnvFileWarning(line: unknown): Generator {
  if (!String(line).includes('The `envFile` option is deprecated')) yield line;
}

/** Runs React Router's command on the package's source and the site's content. Returns its exit code. */
export async function runRouter(command: 'dev' | 'build', options: string[]): Promise<number> {
  const {
    exitCode = 1,
    code,
    message,
  } = await execa('react-router', [command, packageRoot, ...options], {
    preferLocal: true,
    localDir: packageRoot,
    // A host may have set NODE_ENV to anything.
    env: {
      NODE_ENV: command === 'dev' ? 'development' : 'production',
      npm_lifecycle_event: command,
    },
    stdio: ['inherit', 'inherit', [dropEnvFileWarning, 'inherit']],
    buffer: false,
    reject: false,
  });
  // It could not be started, and so has not said why.
  if (code) throw new Error(message);
  return exitCode;
}
