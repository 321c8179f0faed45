/** @import { Label, Message } from "messages" */

/** Something that the user must be told of, in the language of that moment. */
export class UserError extends Error {
  /** @param {Label | Message} said */
  constructor(said) {
    super(JSON.stringify(said));
    this.said = said;
  }
}

/**
 * Any other error is a fault of ours, and is thrown on.
 * @param {unknown} error
 */
export function messageOf(error) {
  if (error instanceof UserError) return error.said;
  throw error;
}
