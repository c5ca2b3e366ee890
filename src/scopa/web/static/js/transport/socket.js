/** The live socket, which notices when it has died and mends itself. */

/** @import { Link } from "./transport.js" */

const PING_EVERY = 15_000;
const ANSWER_WITHIN = 5000;
const LONGEST_PAUSE = 4000;

/** @type {Record<number, Link>} */
const CLOSE_CODES = { 4401: "unseated", 4404: "unknown", 4429: "crowded" };

/**
 * @param {string} path below /api @param {() => string | null} token
 * @param {(view: View) => void} received @param {(link: Link) => void} changed
 */
export function liveSocket(path, token, received, changed) {
  /** @type {Link} */
  let link = "connecting";
  /** @type {WebSocket | undefined} */
  let socket;
  let timer = 0;
  let failures = 0;

  /** @param {Link} state */
  function report(state) {
    if (state === link) return;
    link = state;
    changed(link);
  }

  /** @param {() => void} action @param {number} delay */
  function schedule(action, delay) {
    clearTimeout(timer);
    timer = setTimeout(action, delay);
  }

  function disconnect() {
    clearTimeout(timer);
    if (socket) Object.assign(socket, { onopen: null, onmessage: null, onclose: null }).close();
    socket = undefined;
  }

  /** @param {Link} state */
  function fail(state = "lost") {
    disconnect();
    if (state === "lost" || state === "crowded") {
      // The jitter spreads everyone's return after a restart.
      schedule(reconnect, Math.min(LONGEST_PAUSE, 250 * 2 ** failures) * (0.75 + Math.random() / 2));
      failures += 1;
    }
    report(state);
  }

  function reconnect() {
    disconnect();
    const opened = new WebSocket(`${location.origin.replace("http", "ws")}/api${path}`);
    opened.onopen = () => opened.send(JSON.stringify({ token: token() }));
    opened.onclose = ({ code }) => fail(CLOSE_CODES[code]);
    opened.onmessage = ({ data }) => {
      failures = 0;
      schedule(probe, PING_EVERY);
      report("live");
      received(JSON.parse(data));
    };
    socket = opened;
    schedule(fail, 2 * ANSWER_WITHIN);
  }

  /** Asks for the view: a socket that slept through a network change looks open but never answers. */
  function probe() {
    if (socket?.readyState === WebSocket.OPEN) {
      socket.send("ping");
      schedule(fail, ANSWER_WITHIN);
    } else if (link === "lost") reconnect();
  }

  function connect() {
    reconnect();
    document.addEventListener("visibilitychange", () => document.hidden || probe());
    addEventListener("online", probe);
    addEventListener("offline", probe);
    addEventListener("pagehide", disconnect);
    addEventListener("pageshow", ({ persisted }) => persisted && reconnect());
  }
  return { connect, reconnect, disconnect, probe };
}
