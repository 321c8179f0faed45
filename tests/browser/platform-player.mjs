// The browser's side of the test platform: the SCORM 1.2 API that a package finds. See platform.mjs.

const STATUS = "cmi.core.lesson_status";
/** scorm-again allows more than the standard does. */
const MAX_SUSPEND_DATA_LENGTH = 4096;

const { flavour, values, unset, storeAddress } = window.launch;
const isMoodle = flavour === "moodle";
const frame = document.querySelector("iframe");

/** What the tests read and change. */
const player = (window.player = { ...window.launch, violations: [], beacons: [] });

const cache = new window.Scorm12API({ strict_errors: true, logLevel: 5 });
// scorm-again would give 100 for a maximum that was never set.
cache.cmi.core.score.max = "";
cache.loadFromFlattenedJSON(values);
/** The values that the next commit will consider. */
let queue = {};
/** Moodle takes these for stored, even if their commit failed. */
const committed = { ...values };

/** The type of the event that the package is handling. */
const currentEvent = () => frame.contentWindow?.event?.type;

/** Returns true if the server has stored the values. */
function sendAndWait(body) {
  const http = new XMLHttpRequest();
  http.open("POST", storeAddress, false);
  http.send(body);
  return http.responseText === "stored";
}

/** Claims success without waiting. Unlike `navigator.sendBeacon`, this leaves a promise that a test can wait for. */
function sendBeacon(body) {
  if (navigator.onLine)
    player.beacons.push(fetch(storeAddress, { method: "POST", body, keepalive: true }).catch(String));
  return true;
}

function sendAsMoodle(queued) {
  const changes = Object.fromEntries(Object.entries(queued).filter(([name, value]) => value !== committed[name]));
  Object.assign(committed, changes);
  const body = JSON.stringify(changes);
  if (document.hidden || currentEvent() === "pagehide") return sendBeacon(body);
  try {
    return sendAndWait(body);
  } catch {
    return sendBeacon(body);
  }
}

function sendAsIlias(queued) {
  if (Object.keys(queued).length === 0) return true;
  const body = JSON.stringify(queued);
  if (currentEvent() === "click") return sendBeacon(body);
  try {
    return sendAndWait(body);
  } catch {
    return false;
  }
}

function commit() {
  const queued = queue;
  queue = {};
  return String(isMoodle ? sendAsMoodle(queued) : sendAsIlias(queued));
}

/** Calls scorm-again, and notes what it finds against the standard. */
function callChecked(method, ...args) {
  const answer = cache[method](...args);
  const error = cache.LMSGetLastError();
  if (error !== "0") player.violations.push(`${method} ${args.join(" ")}: error ${error}`);
  return answer;
}

const methods = {
  LMSInitialize: (empty) => callChecked("LMSInitialize", empty),
  LMSGetValue(name) {
    const value = callChecked("LMSGetValue", name);
    return value === "" ? unset : value;
  },
  LMSSetValue(name, value) {
    if (name === "cmi.suspend_data" && value.length > MAX_SUSPEND_DATA_LENGTH) {
      player.violations.push(`LMSSetValue ${name}: ${value.length} characters`);
      return "false";
    }
    if (callChecked("LMSSetValue", name, value) !== "true") return "false";
    const isScore = name.includes(".score.");
    if (isMoodle) queue[name] = String(isScore ? Number(value) : value);
    else if (values["cmi.core.credit"] === "credit" || !(isScore || name === STATUS)) queue[name] = String(value);
    return "true";
  },
  LMSCommit: (empty) => (callChecked("LMSCommit", empty) === "true" ? commit() : "false"),
  LMSFinish(empty) {
    if (isMoodle && cache.cmi.core.lesson_status === "not attempted") queue[STATUS] = "completed";
    return callChecked("LMSFinish", empty) === "true" ? commit() : "false";
  },
};

let lastError = "0";
const api = { LMSGetErrorString: () => "", LMSGetDiagnostic: () => "", LMSGetLastError: () => lastError };
for (const [method, run] of Object.entries(methods)) {
  api[method] = (...args) => {
    const isAmong = (calls) => calls.some((start) => [method, ...args].join(" ").startsWith(start));
    if (isAmong(player.throwing)) throw new Error(`The platform failed in ${method}.`);
    const answer = isAmong(player.refusing) ? (method === "LMSGetValue" ? "" : "false") : run(...args);
    lastError = answer === "false" || isAmong(player.refusing) ? "101" : "0";
    return answer;
  };
}
window.API = api;
frame.src = player.packageAddress;
