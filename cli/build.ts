import { outDir } from '../build/paths.ts';
import { runRouter } from './run-router.ts';

/** `vite.config.ts` and `react-router.config.ts` hold the build's steps. */
export async function build(): Promise<void> {
  console.log('Reading the content');
  process.exitCode = await runRouter('build', ['--logLevel=warn']);
  if (process.exitCode === 0) console.log(`The site is built in ${outDir()}`);
}
