// Tells code that is written in the other of the two languages from code with a typo or two.

/** @import { CodeLanguage } from "../functions.js" */

/** For each language, its comments and long texts, and the lines that begin its functions and its other blocks. */
const SIGNS = {
  javascript: {
    ignored: /\/\*[^]*?\*\/|\/\/.*/g,
    functionHead: /^\s*(export )?(function\s+\w+\s*\(.*\)\s*\{|(const|let|var) \w+ *= *(function\b|\(.*\) *=>))/m,
    blockHead: /^[\s}]*((else )?(if|for|while|switch) *\(.*\)(\s*\{|.*;)|else\s*\{)\s*(\/\/.*)?$/gm,
  },
  python: {
    ignored: /"""[^]*?"""|'''[^]*?'''|#.*/g,
    functionHead: /^\s*def \w+ *\(.*\) *(->.*)?:/m,
    blockHead: /^\s*(if|elif|else|for|while)\b[^{;\n]*:( *(return|continue)\b[^;\n]*)? *(#.*)?$/gm,
  },
};

/** Call this only for code that does not run. @type {(source: string, language: CodeLanguage) => boolean} */
export function isWrittenInOtherLanguage(source, language) {
  const own = SIGNS[language];
  const other = SIGNS[language === "python" ? "javascript" : "python"];
  const code = source.replace(own.ignored, "");
  const [ownBlocks, otherBlocks] = [own, other].map(({ blockHead }) => code.match(blockHead)?.length ?? 0);
  if (other.functionHead.test(code)) return otherBlocks > 0 || ownBlocks === 0;
  return otherBlocks >= 2 && otherBlocks > ownBlocks;
}
