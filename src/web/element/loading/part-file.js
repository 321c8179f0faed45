// The format of the files in dist/parts/. Each one runs as a classic script or as a module, and only stores a function.

const REGISTRY = "game-of-life.parts";

/**
 * Returns the functions of the parts that have run in this page, by their file names.
 * @returns {Record<string, PartFunction | undefined>}
 */
export const getRegistry = () => Reflect.get(globalThis, Symbol.for(REGISTRY)) ?? {};

/** @type {(file: string, create: PartFunction | string) => string} */
export const formatPart = (file, create) =>
  `((g,k)=>g[k]||(g[k]={}))(globalThis,Symbol.for("${REGISTRY}"))["${file}"]=${create};\n`;
