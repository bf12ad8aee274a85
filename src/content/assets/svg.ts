import type { XastElement, XastParent } from 'svgo/browser';

/** The allowlist of SVG elements. None of them can run a script. */
const DRAWING =
  /^(svg|g|defs|symbol|use|switch|title|desc|style|path|rect|circle|ellipse|line|polyline|polygon|text|tspan|textPath|image|marker|pattern|clipPath|mask|(linear|radial)Gradient|stop|filter|fe[A-Z]\w+|animate(Transform|Motion)?|mpath|set)$/;

/** An SVG in an <img> cannot load external resources, so these would be missing from it. */
const EXTERNAL_CSS = /url\((?![\s"']*(#|data:))|@import/i;

const NAMESPACES = {
  xmlns: 'http://www.w3.org/2000/svg',
  'xmlns:xlink': 'http://www.w3.org/1999/xlink',
};

const readText = (node: XastElement): string =>
  node.children
    .map((child) =>
      child.type === 'element' ? readText(child) : 'value' in child ? child.value : '',
    )
    .join('');

/** An SVG with only its drawing. `lost` names a part of the picture that could not be kept. */
export async function sanitiseSvg(original: string): Promise<{ svg: string; lost?: string }> {
  let lost: string | undefined;

  function cleanAttributes(node: XastElement): void {
    const kept = Object.entries(node.attributes).flatMap(([name, value]) => {
      if (!/(^|:)href$/.test(name))
        return /^(xml:space|(?!on|xmlns)[\w-]+)$/i.test(name) ? [[name, value]] : [];
      const isEmbedded = /^(image|feImage)$/.test(node.name) && /^\s*data:/i.test(value);
      // Photoshop names the type of an embedded picture wrongly.
      if (isEmbedded || value.startsWith('#'))
        return [['xlink:href', value.replace(/^\s*data:img\//, 'data:image/')]];
      if (!/^(g|tspan)$/.test(node.name)) lost = 'a reference to another file';
      return [];
    });
    node.attributes = Object.fromEntries(kept);
    const css = [...Object.values(node.attributes), node.name === 'style' ? readText(node) : ''];
    if (css.some((text) => EXTERNAL_CSS.test(text))) lost = 'a reference to another file';
  }

  function clean(parent: XastParent): void {
    parent.children = parent.children.filter((node) => {
      if (node.type !== 'element') return node.type === 'text' || node.type === 'cdata';
      node.name = node.name
        .replace(/^svg:/, '')
        .replace(/^a$/, /^(text|tspan)$/.test('name' in parent ? parent.name : '') ? 'tspan' : 'g');
      // Inside a <switch>, the next element is the fallback for a <foreignObject>.
      const hasFallback = parent.type === 'element' && parent.name === 'switch';
      if (node.name === 'foreignObject' && !hasFallback && readText(node).trim())
        lost = 'a web page';
      if (!DRAWING.test(node.name) || /href|^\s*on/i.test(node.attributes.attributeName ?? ''))
        return false;
      cleanAttributes(node);
      if (parent.type === 'root') Object.assign(node.attributes, NAMESPACES);
      clean(node);
      return true;
    });
  }

  const { optimize } = await import('svgo/browser');
  const { data } = optimize(original, {
    plugins: [{ name: 'keep-drawing', fn: (root) => clean(root) }],
  });
  return { svg: data, lost };
}
