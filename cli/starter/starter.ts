import { contentDir } from '../../src/content/.server/content.ts';
import { applyStarter } from './apply-starter.ts';

const KEEP_IN = 'old-content';

export function starter(languages: string[]): void {
  applyStarter({
    contentDir: contentDir(),
    keepIn: KEEP_IN,
    languages: languages.length > 0 ? languages : undefined,
    repository: process.env.GITHUB_REPOSITORY,
  });
  console.log(`${contentDir()} now holds a blank firm, and the earlier content is in ${KEEP_IN}.`);
  console.log('Run "npm run check:launch" to see what is left to fill in.');
}
