import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parseMarkdown } from '../../src/content/markdown/parse';
import { convertPasted } from '../../src/editor/paste/convert';
import { readClipboard } from '../../src/editor/paste/read-clipboard';
import { LIBREOFFICE, pastedMarkdown } from '../support/editor-paste';

const BITMAP = new File(['bitmap'], 'image.png', { type: 'image/png' });

/** The result of a paste, which must pass the content check. Undefined is the plain text as it is. */
async function paste(flavours, { files = [], answers = ['Typed'] } = {}) {
  const pasted = readClipboard({ getData: (type) => flavours[type] ?? '', files });
  if (!pasted) return undefined;
  const uploads = [];
  const result = await convertPasted(pasted, {
    describe: async () => answers,
    upload: async (file) => `/images/${uploads.push(file)}.webp`,
  });
  const { errors, passages } = parseMarkdown(result?.markdown ?? '');
  expect(errors, result?.markdown).toEqual([]);
  expect(passages.filter(({ text }) => /\{.*\}/.test(text))).toEqual([]);
  return { ...result, uploads };
}

const convert = async (html) => (await paste({ 'text/html': html })).markdown;

test('a document from LibreOffice keeps its meaning and its picture', async () => {
  const { markdown, notes, uploads } = await paste(LIBREOFFICE);
  expect(markdown).toBe(pastedMarkdown('/images/1.webp'));
  expect(notes).toEqual([]);
  expect(uploads.map(({ type }) => type)).toEqual(['image/png']);
});

describe('Word', () => {
  const entry = (list, level, sign, words) =>
    `<p class=MsoListParagraph style='text-indent:-18.0pt;mso-list:l${list} level${level} lfo1'><![if !supportLists]><span
style='font-family:"Courier New"'><span style='mso-list:Ignore'>${sign}<span>&nbsp;&nbsp; </span></span></span><![endif]>${words}<o:p></o:p></p>\n`;
  const picture = (name, alt = '') =>
    `<p class=MsoNormal><!--[if gte vml 1]><v:shape></v:shape><![endif]--><![if !vml]><img src="file:///C:/Temp/${name}" alt="${alt}"><![endif]></p>`;
  const rtf = (hex) =>
    `{\\*\\shppict{\\pict\\picw10\\pngblip\\bliptag-12{\\*\\blipuid 0a0b}\r\n${hex}}}{\\nonshppict{\\pict\\wmetafile8 0100}}`;

  test('paragraphs with a level become nested lists', async () => {
    const html = [
      entry(0, 1, '·', 'Plan'),
      entry(0, 2, 'o', 'Scope'),
      entry(0, 3, '§', 'Hosts'),
      entry(0, 1, '·', 'Test'),
      '<p class=MsoNormal><o:p>&nbsp;</o:p></p><p class=MsoQuote>Then:</p>',
      entry(1, 1, '3.', 'Report'),
      entry(1, 2, 'a.', 'Draft'),
      entry(1, 1, '4.', 'Retest'),
    ];
    expect(await convert(html.join(''))).toBe(
      '- Plan\n  - Scope\n    - Hosts\n- Test\n\n> Then:\n\n3. Report\n   1. Draft\n4. Retest',
    );
  });

  test('comments, tracked deletions and hidden text stay behind', async () => {
    const html = `<style><!-- span.Note {display:none;} --></style><p class=MsoNormal>We
<span class=msoDel><del>SECRET </del></span><span class=msoIns><ins>now </ins></span><a style='mso-comment-reference:A_1'>test</a><span
class=MsoCommentReference><a class=msocomanchor href="#_msocom_1">[SECRET]</a></span><span style='display:none;mso-hide:all'>SECRET</span><span
class=Note>SECRET</span>.<a href="#_ftn1" name="_ftnref1"><span>[1]</span></a></p>
<div style='mso-element:footnote-list'><br clear=all><hr><div id=ftn1><p><a href="#_ftnref1" name="_ftn1">[1]</a> Yearly.</p></div></div>
<div style='mso-element:comment-list'><hr><div><p class=MsoCommentText>SECRET</p></div></div>`;
    expect(await convert(html)).toBe('We now test.[^1]\n\n[^1]: Yearly.');
  });

  test('pictures come from the RTF, and never from the bitmap of the whole selection', async () => {
    const html = `<p>Text</p>${picture('a.png', 'A rack')}${picture('b.png', 'C:\\Users\\Bo\\b.png')}`;
    const flavours = { 'text/html': html, 'text/rtf': rtf('89\r\n50') + rtf('89504e') };
    const { markdown, uploads } = await paste(flavours, { files: [BITMAP] });
    expect(markdown).toBe('Text\n\n![A rack](/images/1.webp)\n\n![Typed](/images/2.webp)');
    expect(uploads.map(({ size }) => size)).toEqual([2, 3]);

    const unpaired = await paste({ ...flavours, 'text/rtf': rtf('8950') }, { files: [BITMAP] });
    expect(unpaired).toMatchObject({ markdown: 'Text', uploads: [] });
    expect(unpaired.notes).toEqual([expect.stringContaining('A rack'), expect.any(String)]);
  });

  test('a picture alone is the file beside it, and cancelling adds nothing', async () => {
    const flavours = { 'text/html': picture('a.png') };
    expect(await paste(flavours, { files: [BITMAP] })).toMatchObject({
      markdown: '![Typed](/images/1.webp)',
      uploads: [BITMAP],
    });
    expect(await paste(flavours, { files: [BITMAP], answers: null })).toEqual({ uploads: [] });
  });
});

test('Google Docs: styles, lists beside their entries, redirects and an embedded picture', async () => {
  const run = (words, style = '') =>
    `<span style="font-family:Arial,sans-serif;font-weight:400;font-style:normal;white-space:pre;white-space:pre-wrap;${style}">${words}</span>`;
  const [bold, mono] = ['font-weight:700', "font-family:'Roboto Mono',monospace"];
  const entry = (words) => `<li dir="ltr"><p dir="ltr" role="presentation">${run(words)}</p></li>`;
  const html = `<meta charset="utf-8"><b style="font-weight:normal;" id="docs-internal-guid-1"><h2>${run('Plan', bold)}</h2>
<p>${run('Be ')}${run('very ', bold)}${run('calm', bold)}${run(' now', 'font-style:italic')}${run(', ')}<a href="https://www.google.com/url?q=https://cert.dk/a?b%3D1&amp;sa=D">${run('says CERT', 'text-decoration:underline')}</a></p><br>
<ul>${entry('One')}<ul>${entry('Inner')}</ul>${entry('Two')}</ul><p>${run('cd /', mono)}</p><p>${run('  ls', mono)}</p>
<p><span><img alt="A dot" src="data:image/png;base64,iVBORw=="></span></p></b>`;
  expect(await convert(html)).toBe(
    '## Plan\n\nBe **very calm** *now*, [says CERT](https://cert.dk/a?b=1)\n\n- One\n  - Inner\n- Two\n\n```\ncd /\n  ls\n```\n\n![A dot](/images/1.webp)',
  );
});

test('WordPress: a picture on another site and each changed link are named', async () => {
  const html = `<!-- wp:image {"id":4} --><figure class="wp-block-image"><a href="https://old.dk/big.jpg"><img src="https://old.dk/rack.jpg" alt="A rack"></a>
<figcaption>Our <em>lab</em></figcaption></figure><!-- /wp:image --><!-- wp:paragraph --><p>See <a href="http://cert.dk/">CERT</a>, <a href="file:///C:/a.doc">notes</a>
and <a href="#top">the top</a> <img class="emoji" alt="🙂" src="https://s.w.org/1.svg"></p><!-- /wp:paragraph -->
<pre class="wp-block-code"><code class="language-sh">echo {a}\\_b</code></pre>`;
  const { markdown, notes } = await paste({ 'text/html': html });
  expect(markdown).toBe(
    'Our *lab*\n\nSee [CERT](https://cert.dk/), notes and the top 🙂\n\n```sh\necho {a}\\_b\n```',
  );
  expect(notes).toEqual(
    ['https://old.dk/rack.jpg', 'http://cert.dk/', 'file:///C:/a.doc'].map((address) =>
      expect.stringContaining(address),
    ),
  );
});

test.each([
  [
    '<table><caption>Risks</caption><tr><td colspan=2><b>Host</b><tr><td>a|b<br>c<td><ul><li>x<li>y</ul></table>',
    'Risks\n\n| Host | |\n| - | - |\n| a\\|b<br>c | – x<br>– y |',
  ],
  ['<table><tr><td><h2>Note</h2><p>Boxed</p></table>', '## Note\n\nBoxed'],
  [
    '<p>Open \\\\srv\\share, /api/{id} (CORP\\bo) or {first name}.</p>',
    'Open `\\\\srv\\share`, `/api/{id}` (`CORP\\bo`) or `{first name}`.',
  ],
  [
    '<p>a_b __init__ 2*3*4 &lt;b&gt;x&lt;/b&gt; 1 &lt; 2<br># no</p>',
    'a_b \\_\\_init\\_\\_ 2\\*3\\*4 \\<b>x\\</b> 1 < 2<br>\n\\# no',
  ],
])('%s becomes %j', async (html, markdown) => expect(await convert(html)).toBe(markdown));

test.each([
  ['alone', undefined],
  ['from a mail', '<div>## Plan</div><div><br></div><div>Be **calm**.</div>'],
  ['from a raw file', '<pre>## Plan\n\nBe **calm**.</pre>'],
  ['from a code editor', '<div style="white-space: pre;"><div><b>## Plan</b></div></div>'],
])('Markdown %s stays as it is', async (_, html) => {
  const flavours = { 'text/html': html, 'text/plain': '## Plan\n\nBe **calm**.' };
  expect(await paste(flavours)).toBeUndefined();
});

test('any text, in any place, passes the content check and reads the same', async () => {
  const signs = [...'\\_*{}<>|#[]()`~%=^!&-+.: ', '  ', 'C:', 'WWW', 'a', 'Word', '1', 'æ'];
  const marks = ['<b>', '</b>', '<!--', '-->', '%%', '==', '[^1]', '{brand}', '<br>', '---'];
  const words = fc.string({ unit: fc.constantFrom(...signs, ...marks), maxLength: 8 });
  const places = fc.constantFrom(
    '<p>@ x</p>',
    '<h2>x @</h2>',
    '<p>x <b>@</b> x<br>@</p>',
    '<ul><li>x @</li></ul>',
    '<table><tr><td>x<td>x<tr><td>x<br>@<td>x</table>',
  );
  const readAloud = (node) =>
    typeof node === 'string' ? node : node.slice(2).map(readAloud).join('');
  const squash = (text) => text.replace(/\s/g, '');
  await fc.assert(
    fc.asyncProperty(words, places, async (typed, place) => {
      const html = place.replaceAll('@', () =>
        typed.replaceAll('&', '&amp;').replaceAll('<', '&lt;'),
      );
      const { nodes } = parseMarkdown(await convert(html));
      const { body } = new DOMParser().parseFromString(html, 'text/html');
      expect(squash(nodes.map(readAloud).join(''))).toBe(squash(body.textContent));
    }),
    { seed: 1, numRuns: Number(process.env.RUNS ?? 100) },
  );
});
