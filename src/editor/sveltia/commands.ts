// Sveltia has no event before these commands, so they are caught by their labels.

type FindUses = (fileName: string) => string[];

/** The files that a Delete button in Assets is about: the one on show, or the selected ones. */
function listDeletedFiles(button: Element): string[] {
  const label = button.getAttribute('aria-label') ?? '';
  if (label === 'Delete Asset') return [decodeURIComponent(location.hash.replace(/.*\//, ''))];
  if (!label.startsWith('Delete Selected Asset')) return [];
  const rows = document.querySelectorAll(
    '[role=row]:is([aria-selected=true], :has([aria-checked=true]))',
  );
  return [...rows].flatMap((row) => row.getAttribute('aria-label') ?? []);
}

/** What to ask before a command that would lose something. */
function findQuestion(button: HTMLElement, findUses: FindUses): string | undefined {
  const isCommand = button.matches('[role=menuitem]:not([aria-haspopup])');
  // With three languages or more, the command is a submenu of their names.
  const label =
    button.closest('dialog')?.querySelector('[role=menuitem][aria-expanded=true]') ?? button;
  const isCopy = isCommand && label.textContent.trim().startsWith('Copy from');
  if (isCopy) return "Replace what is written here with the other language's text?";
  const uses = listDeletedFiles(button).flatMap((name) => {
    const places = findUses(name);
    return places.length > 0 ? `${name} is used in:\n${places.join('\n')}` : [];
  });
  return uses.length > 0 ? [...uses, 'Delete it all the same?'].join('\n\n') : undefined;
}

export function guardCommands(findUses: FindUses): void {
  function askFirst(event: MouseEvent): void {
    const button = (event.target as Element).closest('button');
    const question = button && findQuestion(button, findUses);
    if (question && !confirm(question)) event.stopPropagation();
  }
  addEventListener('click', askFirst, { capture: true });

  // Sveltia warns that a colleague's changes will be lost. Here they are merged, or the save refused.
  addEventListener('focusin', ({ target }) => {
    const dialog = (target as Element).closest('dialog');
    dialog?.querySelector<HTMLElement>('button[data-label="Save Anyway"]')?.click();
  });
}
