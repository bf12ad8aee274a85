import { createDiskInput } from '../../src/content/.server/read-content';
import { readFile } from '../../src/content/load/read-file';
import { validateFile } from '../../src/content/validate/validate-file';

/** A file of the pipeline's input, from text or bytes. */
const inputFile = (content) => {
  const bytes = Buffer.from(content);
  return { size: bytes.length, read: () => bytes };
};

/** The files of an input, from their text or bytes by path. */
export const inputFiles = (files) =>
  new Map(Object.entries(files).map(([path, content]) => [path.normalize(), inputFile(content)]));

/** An input that holds only these files. */
export function inputWith(contents) {
  const files = inputFiles(contents);
  return {
    ...createDiskInput('no-such-folder'),
    files,
    readAsset: async (path) => files.get(path).read(),
  };
}

/** A YAML file by itself, as the first stage reads it. */
export const loadYaml = (content, name = 'file') => readFile(`${name}.yaml`, inputFile(content));

export const validateYaml = (content, schema, name = 'file') =>
  validateFile({ ...loadYaml(content, name), name, id: name, schema });
