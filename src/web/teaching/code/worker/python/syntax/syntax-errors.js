// Turns a syntax error into a message for beginners.

/** @type {(source: string, error: string, line: number) => import("../../protocol.js").Diagnostic} */
export const explainSyntaxError = (_, error, line) => ({ message: { id: "runtime-other-error", error }, line });
