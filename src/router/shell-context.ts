import { createContext, use } from 'react';
import type { Shell } from '~/content/.server/views/shell';

export const ShellContext = createContext<Shell | null>(null);

export function useShell(): Shell {
  const shell = use(ShellContext);
  if (!shell) throw new Error('useShell needs the ShellContext of the root route');
  return shell;
}
