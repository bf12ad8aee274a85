import { createStore } from '@mantine/store';
import { proxy, wrap } from 'comlink';
import type { Finding } from '../../content/findings.ts';
import type { ContentType } from '../fields/content-types.ts';
import type { Repository, Snapshot } from '../repository/repository.ts';
import { describeField, describeFinding, locateFile } from './describe-finding.ts';
import { measureImage, readPixels } from './pictures.ts';
import type { Changes, CheckResult, PreviewPage, WorkerApi } from './protocol.ts';

/** Runs the content pipeline in a worker, so that typing stays smooth. */
export function createChecker(workerUrl: string, repository: Repository, types: ContentType[]) {
  const worker = wrap<WorkerApi>(new Worker(workerUrl, { type: 'module' }));
  void worker.connect(proxy({ readFile: repository.host.readFile, measureImage, readPixels }));

  /** About the saved files. While a newer commit is being checked, it is not current. */
  const store = createStore<{ result?: CheckResult; isCurrent: boolean }>({ isCurrent: false });
  let latest: Promise<CheckResult> | undefined;

  function checkSnapshot({ snapshot }: { snapshot?: Snapshot }): void {
    store.setState((old) => ({ ...old, isCurrent: false }));
    void worker.setFiles(snapshot?.files ?? new Map());
    const check = (latest = worker.check());
    void check.then((result) => store.setState({ result, isCurrent: check === latest }));
  }
  repository.subscribe(checkSnapshot);

  const locate = (path: string) => locateFile(types, path, repository.getSnapshot());

  /** The places that use a picture or a download of this name. */
  function findUses(fileName: string): string[] {
    const places = [...(store.getState().result?.usages ?? [])]
      .flatMap(([asset, uses]) => (asset.endsWith(`/${fileName}`) ? uses : []))
      .map(({ file, path }) => {
        const located = locate(file);
        return located ? describeField(located, path).place : file;
      });
    return [...new Set(places)];
  }

  return {
    getState: store.getState,
    subscribe: store.subscribe,
    findUses,
    describe: (finding: Finding) => describeFinding(finding, locate(finding.file)),
    checkSaved: () => latest ?? worker.check(),
    checkChanges: (changes: Changes) => worker.check(changes),
    checkDownload: (...file: Parameters<WorkerApi['checkDownload']>) =>
      worker.checkDownload(...file),
    preview: (changes: Changes, page: PreviewPage) => worker.preview(changes, page),
  };
}

export type Checker = ReturnType<typeof createChecker>;
