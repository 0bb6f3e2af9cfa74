// Views describe their DOM with `h`, and `render` patches the page to match. Nothing is ever parsed
// as HTML, so text stays text, and strict style and Trusted Types policies are met.

/** `on…` are handlers, `ref` gets the new element, and a changed `key` replaces it. */
export type Props = { ref?(element: Element): void; [name: string]: unknown };
export type VNode = { tag: string; props: Props; children: Child[] };
export type Child = VNode | Element | string | number | false | null | undefined;
export type Children = Child | Child[];

const NAMESPACES = { html: "http://www.w3.org/1999/xhtml", svg: "http://www.w3.org/2000/svg" };

/** What each node was last made from. */
const sources = new WeakMap<Node, VNode>();

/** @param selector a tag with optional classes, such as `button.round` */
export function h(selector: string, props: Props = {}, ...children: Children[]): VNode {
  const [tag, ...classes] = selector.split(".");
  if (props.class) classes.push(`${props.class}`);
  return { tag, props: { ...props, class: classes.join(" ") || null }, children: children.flat() };
}

function setProp(element: Element, name: string, value: unknown) {
  if (name.startsWith("on")) Reflect.set(element, name, value);
  else if (name === "style") (element as HTMLElement).style.cssText = `${value ?? ""}`;
  else if (name === "key" || name === "ref" || name === "value" || name === "checked") return;
  else if (value == null || (value === false && !name.startsWith("aria-")))
    element.removeAttribute(name);
  else element.setAttribute(name, value === true && !name.startsWith("aria-") ? "" : `${value}`);
}

function patch(element: Element, next: VNode) {
  const previous = sources.get(element);
  if (previous === next) return;
  sources.set(element, next);
  const before = previous?.props ?? {};
  for (const name in { ...before, ...next.props }) {
    if (before[name] !== next.props[name]) setProp(element, name, next.props[name]);
  }
  render(element, next.children);
  // Last, because a value depends on a select's options and a slider's limits.
  for (const name of ["value", "checked"]) {
    const value = next.props[name];
    // A new progress bar reads 0 but is indeterminate until it is told so.
    if (value !== undefined && (!previous || `${Reflect.get(element, name)}` !== `${value}`))
      Reflect.set(element, name, value);
  }
}

function nodeFor(parent: Node, child: Child, old: ChildNode | null): ChildNode {
  if (child instanceof Element) return child;
  if (typeof child !== "object" || child === null) {
    // An absent child keeps its place as empty text, so that its siblings keep their elements.
    const text = child === false ? "" : `${child ?? ""}`;
    if (!(old instanceof Text)) return new Text(text);
    if (old.data !== text) old.data = text;
    return old;
  }
  const source = old && sources.get(old);
  const reusable = source?.tag === child.tag && source.props.key === child.props.key;
  const namespace = child.tag === "svg" || parent instanceof SVGElement ? "svg" : "html";
  const element = reusable
    ? (old as Element)
    : document.createElementNS(NAMESPACES[namespace], child.tag);
  patch(element, child);
  if (!reusable) child.props.ref?.(element);
  return element;
}

/** Makes `children` the content of `parent`. */
export function render(parent: Element | ShadowRoot, children: Child[]) {
  let old = parent.firstChild;
  for (const child of children) {
    const node = nodeFor(parent, child, old);
    if (!old) parent.append(node);
    else if (node !== old) old.replaceWith(node);
    old = node.nextSibling;
  }
  while (old) {
    const next = old.nextSibling;
    old.remove();
    old = next;
  }
}
