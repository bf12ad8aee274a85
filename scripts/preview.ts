import { parseArgs } from 'node:util';
import { startServer } from '../build/hosting/start-server';

try {
  const { values } = parseArgs({
    options: {
      port: { type: 'string', default: '4173' },
      dir: { type: 'string', default: process.env.OUT_DIR ?? 'dist' },
    },
  });
  if (!/^\d+$/.test(values.port) || Number(values.port) > 65535) {
    throw new Error(`The port must be a number from 0 to 65535, not "${values.port}".`);
  }
  const { url } = await startServer(values.dir, Number(values.port));
  console.log(`The site is at ${url} (Ctrl+C stops it)`);
} catch (error) {
  const { code, message, port } = error as NodeJS.ErrnoException & { port?: number };
  console.error(
    code === 'EADDRINUSE' ? `Port ${port} is in use. Choose another with --port.` : message,
  );
  process.exitCode = 1;
}
