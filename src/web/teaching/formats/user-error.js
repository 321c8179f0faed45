// The error for anything that the user must be told, such as a damaged file.

/** @import { Label, Message } from "messages" */

export class UserError extends Error {
  /** The message is translated only when it is shown. @param {Label | Message} userMessage */
  constructor(userMessage) {
    super(JSON.stringify(userMessage));
    this.userMessage = userMessage;
  }
}

/** Returns the message of a `UserError`. Any other error is a bug, and is thrown again. @param {unknown} error */
export function getUserMessage(error) {
  if (error instanceof UserError) return error.userMessage;
  throw error;
}
