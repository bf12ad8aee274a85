import { slugify } from '../../content/slug.ts';
import type { Checker } from '../check/checker.ts';
import type { Repository } from '../repository/repository.ts';
import { DATA } from '../setup.ts';

/**
 * Commits a file to Downloads, and returns its address. It is checked first, since a commit cannot
 * be taken back, and someone will choose their private key by mistake.
 */
export const createUploadDownload =
  (repository: Repository, checker: Checker) =>
  async (file: File, use?: 'publicKey'): Promise<string> => {
    const [, base = '', ending = ''] = /^(.*?)(\.\w+)?$/s.exec(file.name) ?? [];
    const snapshot = await repository.refresh();
    const toName = (suffix = '') => (slugify(base) || 'file') + suffix + ending.toLowerCase();
    let name = toName();
    for (let count = 2; snapshot.files.has(`${DATA}/files/${name}`); count++)
      name = toName(`-${count}`);

    const bytes = new Uint8Array(await file.arrayBuffer());
    const fault = await checker.checkDownload(name, bytes, use);
    if (fault) throw new Error(fault);
    const path = `${DATA}/files/${name}`;
    await repository.commit(snapshot, `Upload “${name}”`, new Map([[path, bytes]]));
    return `/files/${name}`;
  };

export type UploadDownload = ReturnType<typeof createUploadDownload>;
