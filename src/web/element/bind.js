// Binds a template to a flat view.
//
//   :text="key"              the element's text; likewise :value, :checked and any attribute
//   <template if="key">      its content exists while the key is truthy
//   <template each="key">    its content exists once for each item, whose keys hide the view's
//
// In place of a key stand `!key`, `key=word`, and `key?then:else`.

/** @typedef {Record<string, any>} Scope */
/** @typedef {(scope: Scope) => void} Update */
/** @typedef {Record<string, (element: any, value: any) => void>} Setters */

/**
 * @param {string} expression
 * @returns {(scope: Scope) => any}
 */
function compile(expression) {
  const [condition, ...choices] = expression.split(/[?:]/);
  if (choices.length) {
    const [test, then, otherwise] = [condition, ...choices].map(compile);
    return (scope) => (test(scope) ? then(scope) : otherwise(scope));
  }
  if (expression.startsWith("!")) {
    const test = compile(expression.slice(1));
    return (scope) => !test(scope);
  }
  const [key, word] = expression.split("=");
  return word ? (scope) => String(scope[key]) === word : (scope) => scope[key];
}

/** @type {Setters} */
const SETTERS = {
  text: (element, value) => (element.textContent = value ?? ""),
  checked: (element, value) => (element.checked = value),
  value(element, value) {
    const isBeingTyped = element.type !== "range" && !element.readOnly && element.matches("input:focus");
    if (!isBeingTyped) element.value = value ?? "";
  },
  name(element, value) {
    element.title = value;
    element.setAttribute("aria-label", value);
  },
};

/**
 * @param {Element} element
 * @param {string} name
 * @param {any} value
 */
function setAttribute(element, name, value) {
  if (name.startsWith("aria-")) element.setAttribute(name, String(value ?? false));
  else if (value === undefined || value === false) element.removeAttribute(name);
  else element.setAttribute(name, value === true ? "" : value);
}

/**
 * @param {HTMLTemplateElement} template
 * @param {Setters} setters
 * @returns {Update}
 */
function bindRepeat(template, setters) {
  const list = template.getAttribute("each");
  const read = compile(list ?? template.getAttribute("if") ?? "");
  /** @type {{ first: ChildNode, last: ChildNode, update: Update }[]} */
  const copies = [];
  return (scope) => {
    /** @type {Scope[]} */
    const items = list ? (read(scope) ?? []) : read(scope) ? [scope] : [];
    for (const { first, last } of copies.splice(items.length)) {
      while (first.nextSibling !== last) first.nextSibling?.remove();
      first.remove();
      last.remove();
    }
    items.forEach((item, index) => {
      const own = list ? Object.assign(Object.create(scope), item) : scope;
      if (copies[index]) return copies[index].update(own);
      const content = document.importNode(template.content, true);
      const [first, last] = [new Text(), new Text()];
      content.prepend(first);
      content.append(last);
      const update = bind(content, setters);
      copies.push({ first, last, update });
      update(own);
      template.before(content);
    });
  };
}

/**
 * @param {ParentNode} root
 * @param {Setters} setters for bindings that are neither built in nor plain attributes
 * @returns {Update} touches only what has changed since its last call
 */
export function bind(root, setters) {
  /** @type {Update[]} */
  const updates = [];
  for (const element of root.querySelectorAll("*")) {
    if (element instanceof HTMLTemplateElement) updates.push(bindRepeat(element, setters));
    for (const { name, value: expression } of [...element.attributes]) {
      if (!name.startsWith(":")) continue;
      element.removeAttribute(name);
      const [target, read] = [name.slice(1), compile(expression)];
      const set = setters[target] ?? SETTERS[target] ?? ((_, value) => setAttribute(element, target, value));
      /** @type {unknown} */
      let shown = set;
      updates.push((scope) => {
        const value = read(scope);
        if (value !== shown) set(element, (shown = value));
      });
    }
  }
  return (scope) => updates.forEach((update) => update(scope));
}
