export function downloadText(name: string, content: string): void {
  // The byte-order mark and CRLF are for Notepad, which may be all that is at hand.
  const file = new Blob(['\uFEFF', content.replace(/\r?\n/g, '\r\n')], {
    type: 'text/plain;charset=utf-8',
  });
  const link = Object.assign(document.createElement('a'), {
    href: URL.createObjectURL(file),
    download: `${name}.txt`,
  });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
