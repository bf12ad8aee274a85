import { expose } from 'comlink';
import { loadDownload } from '../../content/assets/downloads.ts';
import { inspectKey } from '../../content/assets/public-key.ts';
import { filterBySeverity } from '../../content/findings.ts';
import { runPipeline } from '../../content/pipeline.ts';
import type { WorkerApi } from '../check/protocol.ts';
import { listChoices } from './list-choices.ts';
import { listSitePages } from './list-pages.ts';
import { createPipelineInputs } from './pipeline-input.ts';
import { renderPage } from './render-page.tsx';

const SECRET_KEY =
  'This file holds a private key, which must never be published. Export the public key, and upload that.';

let inputs: ReturnType<typeof createPipelineInputs>;

expose({
  connect: (services) => void (inputs = createPipelineInputs(services)),
  setFiles: (files) => inputs.setFiles(files),

  async check(changes) {
    const input = inputs.toPipelineInput(changes);
    const result = await runPipeline(input);
    const unchecked = inputs.listUnchecked();
    const findings = result.findings.filter(
      ({ values }) =>
        !['files', 'fonts'].some((folder) =>
          unchecked.includes(`${folder}/${String(values.name)}`),
        ),
    );
    const pages = listSitePages(result);
    return {
      findings,
      pages,
      unchecked,
      usages: result.usages,
      choices: listChoices(result, input),
    };
  },

  async checkDownload(name, bytes, use) {
    const files = new Map([[`files/${name}`, { size: bytes.length, read: () => bytes }]]);
    const input = { ...inputs.toPipelineInput(), files, readAsset: async () => bytes };
    const { problem } = await loadDownload(input, name);
    if (problem?.code === 'secret-key') return SECRET_KEY;
    return (problem ?? (use && (await inspectKey(bytes)).problem))?.editorMessage;
  },

  async preview(changes, page) {
    const options = { rules: [], alsoLive: [page.file] };
    const result = await runPipeline(inputs.toPipelineInput(changes), options);
    const errors = filterBySeverity(result.findings, 'error');
    return { errors, html: await renderPage(result, page) };
  },
} satisfies WorkerApi);
