// Derives the custom-elements manifest from the type declarations, so the contract is written once.

import ts from "typescript";

/** @param {ts.Node} node */
function findJsDoc(node) {
  return ts.getJSDocCommentsAndTags(node).find(ts.isJSDoc);
}

/** @param {ts.TypeElement} member */
function findAttributeTag(member) {
  return ts.getJSDocTags(member).find((tag) => tag.tagName.text === "attribute");
}

/** @param {ts.TypeElement} member */
function nameAndDescription(member) {
  const name = member.name?.getText().replaceAll('"', "") ?? "";
  return { name, description: ts.getTextOfJSDocComment((findAttributeTag(member) ?? findJsDoc(member))?.comment) };
}

/** @param {ts.TypeElement} member a property that is tagged `@attribute` */
function describeAttribute(member) {
  const { name, description } = nameAndDescription(member);
  return { name: name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`), description, fieldName: name };
}

/** @param {ts.TypeElement} member */
function describeMember(member) {
  const { type, modifiers } = /** @type {ts.PropertySignature} */ (member);
  if (!ts.isMethodSignature(member)) {
    const reflection = findAttributeTag(member) && { attribute: describeAttribute(member).name, reflects: true };
    return {
      kind: "field",
      ...nameAndDescription(member),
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
  return { kind: "method", ...nameAndDescription(member), parameters, return: { type: { text: type?.getText() } } };
}

const INTERFACE_BY_TAG = { "game-of-life": "GameOfLifeElement", "life-mark": "LifeMarkElement" };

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
  // A setter is left out, since its getter already describes the property.
  const members = element.members.filter((member) => !ts.isSetAccessor(member));
  return {
    kind: "class",
    name: element.name.text,
    description: ts.getTextOfJSDocComment(findJsDoc(element)?.comment),
    superclass: { name: "HTMLElement", package: "global:" },
    customElement: true,
    tagName,
    attributes: members.filter(findAttributeTag).map(describeAttribute),
    cssProperties,
    members: members.map(describeMember),
    events: events.map((event) => ({
      ...nameAndDescription(event),
      type: { text: /** @type {ts.PropertySignature} */ (event).type?.getText() },
    })),
  };
}

/** @param {string} source the text of game-of-life.d.ts */
export function createManifest(source) {
  const file = ts.createSourceFile("game-of-life.d.ts", source, ts.ScriptTarget.Latest, true);
  /** @param {string} name */
  const findInterface = (name) =>
    file.statements.filter(ts.isInterfaceDeclaration).find((each) => each.name.text === name);
  const declarations = Object.entries(INTERFACE_BY_TAG).map(([tagName, name]) => {
    const element = findInterface(name);
    if (!element) throw new Error(`${name} is not declared`);
    return describeElement(tagName, element, findInterface(name.replace("Element", "Events"))?.members ?? []);
  });
  const exports = declarations.map(({ tagName, name }) => ({
    kind: "custom-element-definition",
    name: tagName,
    declaration: { name },
  }));
  const module = { kind: "javascript-module", path: "dist/game-of-life.js", declarations, exports };
  return { schemaVersion: "2.1.0", modules: [module] };
}
