// A minimal WebDriver client that loads a page, clicks and runs a script in the system's Firefox and WebKitGTK.
// Playwright drives only its own builds of those.

import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { join } from "node:path";
import { expect } from "./fixtures.mjs";

/** Returns the first of these programs that is installed. */
export function findProgram(...names) {
  return names.find((name) => spawnSync("sh", ["-c", `command -v ${name}`]).status === 0);
}

export async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Starts a program in a process group of its own, and returns the function that ends the group. */
function launch(command, args, home) {
  mkdirSync(home, { recursive: true });
  const child = spawn(command, args, { detached: true, stdio: "ignore", env: { ...process.env, HOME: home } });
  return () => child.exitCode === null && process.kill(-child.pid);
}

/** Repeats the attempt until a program that is still starting answers it. */
async function retry(attempt) {
  let result;
  await expect(async () => void (result = await attempt())).toPass({ timeout: 60_000, intervals: [200] });
  return result;
}

function clickActions([x, y]) {
  const actions = [
    { type: "pointerMove", x: Math.round(x), y: Math.round(y) },
    { type: "pointerDown", button: 0 },
    { type: "pointerUp", button: 0 },
  ];
  return { actions: [{ type: "pointer", id: "mouse", parameters: { pointerType: "mouse" }, actions }] };
}

const toScript = (action, value) => `return (${action})(${JSON.stringify(value)})`;

/** Firefox speaks Marionette: WebDriver's commands as `length:JSON` over a socket. */
export async function withFirefox(program, home, use) {
  const port = await freePort();
  mkdirSync(home, { recursive: true });
  writeFileSync(join(home, "user.js"), `user_pref("marionette.port", ${port});`);
  const stop = launch(program, ["--headless", "--marionette", "--no-remote", "--profile", home], home);
  try {
    const socket = await retry(async () => {
      const socket = connect(port, "127.0.0.1");
      await once(socket, "connect");
      return socket;
    });
    const chunks = socket[Symbol.asyncIterator]();
    // One message is under way at a time, so a chunk never holds parts of two.
    const receive = async () => {
      for (let bytes = Buffer.alloc(0); ;) {
        bytes = Buffer.concat([bytes, (await chunks.next()).value]);
        const start = bytes.indexOf(":") + 1;
        if (start && bytes.length - start === parseInt(bytes)) return JSON.parse(bytes.subarray(start));
      }
    };
    const send = async (command, parameters) => {
      const message = JSON.stringify([0, 1, `WebDriver:${command}`, parameters]);
      socket.write(`${Buffer.byteLength(message)}:${message}`);
      const [, , error, result] = await receive();
      if (error) throw new Error(error.message);
      return result?.value;
    };
    await receive();
    await send("NewSession", {});
    await use({
      open: (url) => send("Navigate", { url }),
      run: (action, value) => send("ExecuteScript", { script: toScript(action, value), args: [] }),
      click: (point) => send("PerformActions", clickActions(point)),
      screenshot: () => send("TakeScreenshot", { full: false }),
    });
    socket.destroy();
  } finally {
    stop();
  }
}

export async function withWebKit(program, home, use) {
  const port = await freePort();
  const stop = launch("xvfb-run", ["--auto-servernum", program, `--port=${port}`], home);
  const send = async (path, body) => {
    const response = await fetch(
      `http://127.0.0.1:${port}${path}`,
      body && { method: "POST", body: JSON.stringify(body) },
    );
    const { value } = await response.json();
    if (!response.ok) throw new Error(value.message);
    return value;
  };
  try {
    await retry(() => send("/status"));
    const session = `/session/${(await send("/session", { capabilities: {} })).sessionId}`;
    await use({
      open: (url) => send(`${session}/url`, { url }),
      run: (action, value) => send(`${session}/execute/sync`, { script: toScript(action, value), args: [] }),
      click: (point) => send(`${session}/actions`, clickActions(point)),
      screenshot: () => send(`${session}/screenshot`),
    });
  } finally {
    stop();
  }
}
