// Derives the custom-elements manifest from the type declarations, so the contract is written once.

import ts from "typescript";

/** @param {ts.Node} node */
function documentation(node) {
  return ts.getJSDocCommentsAndTags(node).find(ts.isJSDoc);
}

/** @param {ts.TypeElement} member */
function attributeTag(member) {
  return ts.getJSDocTags(member).find((tag) => tag.tagName.text === "attribute");
}

/** @param {ts.TypeElement} member */
function describe(member) {
  const name = member.name?.getText().replaceAll('"', "") ?? "";
  return { name, description: ts.getTextOfJSDocComment((attributeTag(member) ?? documentation(member))?.comment) };
}

/** @param {ts.TypeElement} member a property that is tagged `@attribute` */
function describeAttribute(member) {
  const { name, description } = describe(member);
  return { name: name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`), description, fieldName: name };
}

/** @param {ts.TypeElement} member */
function describeMember(member) {
  const { type, modifiers } = /** @type {ts.PropertySignature} */ (member);
  if (!ts.isMethodSignature(member)) {
    const reflection = attributeTag(member) && { attribute: describeAttribute(member).name, reflects: true };
    return {
      kind: "field",
      ...describe(member),
      type: { text: type?.getText() },
      readonly: Boolean(modifiers),
      ...reflection,
    };
  }
  const parameters = member.parameters.map((parameter) => ({
    name: parameter.name.getText(),
    optional: Boolean(parameter.questionToken),
    type: { text: parameter.type?.getText() },
  }));
  return { kind: "method", ...describe(member), parameters, return: { type: { text: type?.getText() } } };
}

/** The interface of each tag. */
const ELEMENTS = { "game-of-life": "GameOfLifeElement", "life-mark": "LifeMarkElement" };

/**
 * @param {string} tagName
 * @param {ts.InterfaceDeclaration} element
 * @param {readonly ts.TypeElement[]} events
 */
function describeElement(tagName, element, events) {
  const cssProperties = ts
    .getJSDocTags(element)
    .filter((tag) => tag.tagName.text === "cssprop")
    .map((tag) => {
      const [name, ...words] = (ts.getTextOfJSDocComment(tag.comment) ?? "").split(" ");
      return { name, description: words.join(" ") };
    });
  // A getter speaks for its setter.
  const members = element.members.filter((member) => !ts.isSetAccessor(member));
  return {
    kind: "class",
    name: element.name.text,
    description: ts.getTextOfJSDocComment(documentation(element)?.comment),
    superclass: { name: "HTMLElement", package: "global:" },
    customElement: true,
    tagName,
    attributes: members.filter(attributeTag).map(describeAttribute),
    cssProperties,
    members: members.map(describeMember),
    events: events.map((event) => ({
      ...describe(event),
      type: { text: /** @type {ts.PropertySignature} */ (event).type?.getText() },
    })),
  };
}

/** @param {string} text that of game-of-life.d.ts */
export function manifest(text) {
  const file = ts.createSourceFile("game-of-life.d.ts", text, ts.ScriptTarget.Latest, true);
  /** @param {string} name */
  const find = (name) => file.statements.filter(ts.isInterfaceDeclaration).find((each) => each.name.text === name);
  const declarations = Object.entries(ELEMENTS).map(([tagName, name]) => {
    const element = find(name);
    if (!element) throw new Error(`${name} is not declared`);
    return describeElement(tagName, element, find(name.replace("Element", "Events"))?.members ?? []);
  });
  const exports = declarations.map(({ tagName, name }) => ({
    kind: "custom-element-definition",
    name: tagName,
    declaration: { name },
  }));
  const module = { kind: "javascript-module", path: "dist/game-of-life.js", declarations, exports };
  return { schemaVersion: "2.1.0", modules: [module] };
}
