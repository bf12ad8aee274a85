import { contentDir } from '../../src/content/.server/content.ts';
import { applyStarter } from './apply-starter.ts';

export function starter(languages: string[]): void {
  const backup = applyStarter({
    contentDir: contentDir(),
    languages: languages.length > 0 ? languages : undefined,
    repository: process.env.GITHUB_REPOSITORY,
  });
  console.log(
    `${contentDir()} now holds a new firm. A temporary copy of the sample is in ${backup}.`,
  );
  console.log('Run "npm run check:launch" to see what is left to fill in.');
}
