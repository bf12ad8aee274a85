import { startServer } from '../build/hosting/start-server.ts';

export async function preview({ dir, port }: { dir: string; port: number }): Promise<void> {
  const { url } = await startServer(dir, port);
  console.log(`The site is at ${url} (Ctrl+C stops it)`);
}
