import { registerFieldType } from '@sveltia/cms';
import type { Checker } from '../check/checker.ts';
import type { ContentType } from '../fields/content-types.ts';
import type { Repository } from '../repository/repository.ts';
import { createUploadDownload } from '../saving/upload-download.ts';
import { RedirectLines, SlugInput } from './address-widgets.tsx';
import { DayInput } from './checked-input.tsx';
import { createChoiceWidgets } from './choice-widgets.tsx';
import { IconPicker } from './icon-picker.tsx';
import { createMarkdownText } from './markdown/markdown-text.tsx';
import { createOriginNotice } from './origin-notice.tsx';
import { createPromiseList } from './promise-list.tsx';

export function registerWidgets(
  types: ContentType[],
  repository: Repository,
  checker: Checker,
  siteUrl: string,
): void {
  const uploadDownload = createUploadDownload(repository, checker);
  const widgets = {
    ...createChoiceWidgets(checker, uploadDownload),
    day: DayInput,
    icon: IconPicker,
    promises: createPromiseList(checker, siteUrl),
    'markdown-text': createMarkdownText(checker, uploadDownload),
    origin: createOriginNotice(repository, types),
    'redirect-lines': RedirectLines,
    slug: SlugInput,
  };
  for (const [name, widget] of Object.entries(widgets)) registerFieldType(name, widget);
}
