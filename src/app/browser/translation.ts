// A browser's page translation swaps text nodes for its own, while React goes on changing, removing
// and inserting beside the old ones. So each element is put back as React left it just before React
// next touches it, and the browser translates it afresh.

interface Child {
  node: Node;
  text: string | null;
}

/** For each element that was given text nodes, its children as they were left. */
const leftAs = new WeakMap<Node, Child[]>();
const homeOf = new WeakMap<Node, Node>();
/** Most translators work out of the page's sight. One that does not is known by its `<font>`. */
const beingTranslated = new WeakSet<Node>();

// oxlint-disable-next-line typescript/unbound-method -- Each is called on a node.
const { appendChild, insertBefore, removeChild } = Node.prototype;

function putBack(parent: Node, children: Child[]): void {
  const own = new Set(children.map(({ node }) => node));
  for (const node of [...parent.childNodes]) if (!own.has(node)) node.remove();
  let next: Node | null = null;
  for (const { node, text } of children.toReversed()) {
    if (node instanceof Text && node.data !== text) node.data = text ?? '';
    // Moving an element that is in its place would cost it the focus.
    if (node.parentNode !== parent || node.nextSibling !== next)
      insertBefore.call(parent, node, next);
    next = node;
  }
}

function note(parent: Node): void {
  const children = [...parent.childNodes].map((node) => ({ node, text: node.nodeValue }));
  const texts = children.filter(({ node }) => node instanceof Text);
  for (const { node } of texts) homeOf.set(node, parent);
  if (texts.length > 0) leftAs.set(parent, children);
  else leftAs.delete(parent);
}

function untranslated<Result>(parent: Node, child: Node, change: () => Result): Result {
  const children = leftAs.get(parent);
  if (!children && !(child instanceof Text)) return change();
  if (child.nodeName === 'FONT') {
    beingTranslated.add(parent);
    queueMicrotask(() => beingTranslated.delete(parent));
  }
  if (parent.nodeName === 'FONT' || beingTranslated.has(parent)) return change();
  if (children) putBack(parent, children);
  const result = change();
  note(parent);
  return result;
}

/** Must be called before anything is rendered. */
export function allowTranslation(): void {
  Object.assign(Node.prototype, {
    appendChild(this: Node, child: Node) {
      return untranslated(this, child, () => appendChild.call(this, child));
    },
    insertBefore(this: Node, child: Node, next: Node | null) {
      return untranslated(this, child, () => insertBefore.call(this, child, next));
    },
    removeChild(this: Node, child: Node) {
      return untranslated(this, child, () => removeChild.call(this, child));
    },
  });
  Object.defineProperty(Text.prototype, 'nodeValue', {
    get(this: Text) {
      return this.data;
    },
    set(this: Text, text: string | null) {
      const change = (): string => (this.data = text ?? '');
      const home = homeOf.get(this);
      if (home) untranslated(home, this, change);
      else change();
    },
  });
}
