// What passes between the editor's page and its worker.

import type { Finding } from '../../content/findings.ts';
import type { Input } from '../../content/input.ts';
import type { Result } from '../../content/pipeline.ts';
import type { RepositoryFile } from '../repository/repository.ts';

/** What is not saved yet, by paths from the repository's root. */
export interface Changes {
  /** Undefined removes the file. */
  texts: Record<string, string | undefined>;
  /** Pictures that are about to be uploaded: a `blob:` address, or none if only Sveltia has it. */
  uploads: Record<string, string | undefined>;
}

export interface Choice {
  value: string;
  label: string;
}

export interface SitePage {
  /** The address that its file's name gives, which works whatever slugs it has: `/da/contact`. */
  id: string;
  /** The one that visitors see, and then those that lead to it. */
  addresses: string[];
  isLive: boolean;
  /** Which page it is of a list that has several. */
  number?: number;
}

export interface CheckResult {
  pages: SitePage[];
  findings: Finding[];
  usages: Result['usages'];
  /** What can be picked in a field, by the kind of reference. */
  choices: Record<string, Choice[]>;
  /** The files that the build may accept, but that a browser cannot download or look into. */
  unchecked: string[];
}

export interface PreviewPage {
  code: string;
  /** The page's address within its language. */
  path: string;
  /** The file that is being edited. It is shown even if it is a draft. */
  file: string;
}

export interface PreviewResult {
  errors: Finding[];
  /** Unless the content has an error, or the site has no such page. */
  html?: string;
}

/** What the page does for the worker, which has no token and cannot draw an SVG. */
export interface PageServices extends Pick<Input, 'measureImage' | 'readPixels'> {
  readFile: (path: string, sha: string) => Promise<Uint8Array>;
}

export interface WorkerApi {
  connect: (services: PageServices) => void;
  setFiles: (files: Map<string, RepositoryFile>) => void;
  check: (changes?: Changes) => Promise<CheckResult>;
  /** Why the file may not be published, if there is a reason. */
  checkDownload: (
    name: string,
    bytes: Uint8Array,
    use?: 'publicKey',
  ) => Promise<string | undefined>;
  preview: (changes: Changes, page: PreviewPage) => Promise<PreviewResult>;
}
