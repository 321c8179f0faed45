// Keeps the panel's fields and the game in step: what was typed is applied by the next button, and
// a field whose value was refused shows the value in force again.

/** @import { Command } from "../../generated/bridge.js" */
/** @import { Session } from "../wasm/session.js" */
/** @import { Shadow } from "../shadow.js" */

import { inAscii } from "../../locales/typed.js";

/** These take something back, or bring a size and a rule of their own. */
const DISCARDING = ["undo", "redo", "classroom", "open", "open-soup"];
/** These leave what was typed where it is. */
const CLOSING = ["dismiss", "cancel"];
/** These replace every cell, so there is no need to ask before a new size cuts some off. */
const REPLACING = ["randomize", "clear"];
const SETTING_THE_AMOUNT = ["randomize", "classroom"];

/** @param {Command} command */
const nameOf = (command) => (typeof command === "string" ? command : Object.keys(command)[0]);

export class Fields {
  /** The commands that wait for the answer to a question, or for a large change. @type {Command[]} */
  #waiting = [];
  #isPreparing = false;
  #shadow;
  #session;

  /**
   * @param {Shadow} shadow
   * @param {Session} session
   */
  constructor(shadow, session) {
    this.#shadow = shadow;
    this.#session = session;
  }

  /**
   * Gives a command of the user's, after those that apply what was typed.
   * @param {Command} command
   */
  dispatch(command) {
    const [name, waiting] = [nameOf(command), this.#waiting];
    const wasAsked = this.#isAsking;
    const typed = wasAsked || [...DISCARDING, ...CLOSING].includes(name) ? [] : this.#typedCommands();
    const before = typed.filter((other) => nameOf(other) !== name);
    this.#giveInTurn(
      [...before, this.#withTypedAmount(command), ...(wasAsked && name === "confirm" ? waiting : [])],
      REPLACING.includes(name),
    );
    if (!this.#isAsking && (wasAsked || !CLOSING.includes(name))) this.#showStates();
  }

  /** Call after each rendering, since a large change may have been finished. */
  resume() {
    if (!this.#isPreparing || this.#session.isLoading) return;
    this.#isPreparing = false;
    const status = this.#shadow.view?.status;
    const isRefused = status?.isError && status.notices.length > 0;
    if (!this.#isAsking && !isRefused) this.#giveInTurn(this.#waiting, false);
  }

  get #isAsking() {
    return Boolean(this.#shadow.view?.status.isQuestion);
  }

  /**
   * Stops at a refusal or a question, which the next command would take off the screen, and at a large
   * change, which may yet end in one.
   * @param {Command[]} commands
   * @param {boolean} confirms
   */
  #giveInTurn(commands, confirms) {
    [this.#waiting, this.#isPreparing] = [[], false];
    for (const [index, command] of commands.entries()) {
      const rest = commands.slice(index + 1);
      const isTaken = this.#session.attempt(() => {
        this.#session.dispatch(command, "user");
        if (confirms && rest.length) this.#session.dispatch("confirm", "user");
        return true;
      });
      this.#shadow.show(SETTING_THE_AMOUNT.includes(nameOf(command)) ? { amount: undefined } : {});
      this.#isPreparing = !confirms && this.#session.isLoading;
      const mustWait = this.#isAsking || this.#isPreparing;
      if (mustWait) this.#waiting = rest;
      if (!isTaken || mustWait) return;
    }
  }

  #stateFields() {
    return [...this.#shadow.tree.querySelectorAll("input")].filter((field) => "state" in field.dataset);
  }

  /** What the buttons beside the changed fields would give. */
  #typedCommands() {
    const changed = this.#stateFields().filter((field) => field.value !== field.dataset.state);
    /** @type {Set<Element & { readCommand?: () => Command } | null | undefined>} */
    const buttons = new Set(changed.map((field) => field.closest(".form")?.querySelector("button")));
    return [...buttons].flatMap((button) => button?.readCommand?.() ?? []);
  }

  /**
   * A typed density or number of cells holds for the next random start, whichever button makes it.
   * @param {Command} command
   * @returns {Command}
   */
  #withTypedAmount(command) {
    const { amount } = this.#shadow.local;
    if (!amount || typeof command === "string" || !("randomize" in command)) return command;
    return { randomize: { ...command.randomize, [amount.unit]: inAscii(amount[amount.unit]) } };
  }

  #showStates() {
    for (const field of this.#stateFields()) field.value = String(field.dataset.state);
  }
}
