import { AtRule, Declaration, type Root } from 'postcss';

/** The name by which a custom property or an animation is reached. */
function definedName(declaration: Declaration): string | undefined {
  const holder = declaration.parent?.parent;
  if (holder instanceof AtRule && holder.name.endsWith('keyframes')) return holder.params;
  return declaration.variable ? declaration.prop : undefined;
}

const words = (text: string) => text.match(/[\w-]+/g) ?? [];

/**
 * Removes the custom properties and keyframes that neither a rule nor the HTML's own styles lead
 * to. PurgeCSS's option for this overlooks the HTML, where Mantine refers to its colours.
 */
export function dropUnreferenced(root: Root, html: string): void {
  const reached = new Set(words(html));
  const definitions = new Map<string, Declaration[]>();
  const reach = ({ value }: Declaration) => words(value).forEach((word) => reached.add(word));

  root.walkDecls((declaration) => {
    const name = definedName(declaration);
    if (name) definitions.set(name, [...(definitions.get(name) ?? []), declaration]);
    else reach(declaration);
  });
  // The loop also visits the names that it adds.
  for (const name of reached) definitions.get(name)?.forEach(reach);

  for (const [name, declarations] of definitions) {
    if (!reached.has(name)) declarations.forEach((declaration) => declaration.remove());
  }
}
