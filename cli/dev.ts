import { runRouter } from './run-router.ts';

export async function dev(options: string[]): Promise<void> {
  process.exitCode = await runRouter('dev', options);
}
