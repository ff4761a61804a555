// This browser's camera, as the views see it. It runs on while no view shows it, and after a reload.
import { page, say, update } from "../store.js";
import { worded } from "../text.js";
import { last, memory, useLayoutEffect, useState } from "../ui.js";
import { CameraSession } from "./session.js";

/** A camera that was on last night does not come on by itself. */
const RESUME_WITHIN_MS = 6 * 3600 * 1000;
/** After these refusals there is no use in trying again. */
const FINAL = ["web-camera-not-invited", "web-take-a-seat", "web-camera-stopped"];
const NOTHING_HEARD = {
  /** @type {{code: string, values?: object} | null} Why the table does not read it. */
  problem: null,
  /** @type {import("messages").CameraReport | null} The latest, with the latest view. */
  report: null,
  /** @type {string[]} The only players for whom it counts. */
  names: [],
  pey: false,
};

export const ownCamera = { wanted: false, session: /** @type {CameraSession | null} */ (null), ...NOTHING_HEARD };

/** Browsers give a camera only to a page that came over HTTPS or from this computer. */
export const canUseCamera = Boolean(navigator.mediaDevices);

/** @type {Set<() => void>} */
const watchers = new Set();
const redraw = () => watchers.forEach((watcher) => watcher());
const memoryKey = (/** @type {string | undefined} */ view = last(location.pathname.split("/"))) => `camera-on/${view}`;

/** Redraws its component as the frames are read, which is too often for the whole page. */
export function useOwnCamera() {
  const [, draw] = useState({});
  useLayoutEffect(() => {
    const watcher = () => draw({});
    watchers.add(watcher);
    return () => void watchers.delete(watcher);
  }, []);
  return ownCamera;
}

/** @param {string} [view] the last part of the page's path, if it is not this one */
export const rememberCameraOn = (view) => memory.set(memoryKey(view), Date.now());

export function startCamera() {
  if (ownCamera.wanted) return;
  if (!canUseCamera) return say(worded({ code: "web-camera-needs-https" }));
  const session = new CameraSession({
    chosen: memory.get("camera-id"),
    // A laptop's window may be covered by a video call. A phone that is put away must stop looking.
    worksHidden: () => page.local && page.role === "gm",
    onAnswer: hear,
    onChange: redraw,
  });
  Object.assign(ownCamera, NOTHING_HEARD, { wanted: true, session });
  rememberCameraOn();
  update({});
}

export function stopCamera() {
  if (ownCamera.session) ownCamera.session.stop();
  Object.assign(ownCamera, NOTHING_HEARD, { wanted: false, session: null });
  memory.set(memoryKey(), null);
  update({});
}

export function resumeCamera() {
  if (Date.now() - memory.get(memoryKey(), 0) < RESUME_WITHIN_MS) startCamera();
}

export function switchCamera() {
  const { session } = ownCamera;
  if (!session || !session.capture) return;
  const next = session.ids[(session.ids.indexOf(session.capture.id) + 1) % session.ids.length];
  memory.set("camera-id", next);
  session.reopen(next);
}

/** @param {import("./upload.js").FrameAnswer} answer */
function hear(answer) {
  if (!answer.ok && FINAL.includes(answer.code)) {
    stopCamera();
    ownCamera.problem = answer;
    say(worded(answer));
    return;
  }
  const shown = () => JSON.stringify([ownCamera.problem, ownCamera.names, { ...ownCamera.report, t: 0 }]);
  const [before, earlier] = [shown(), ownCamera.report];
  if (answer.ok) {
    const { problem, names, pey, report } = answer;
    Object.assign(ownCamera, { problem, names, pey });
    if (report && !(earlier && earlier.t > report.t)) {
      ownCamera.report = { ...report, view: report.view || (earlier && earlier.view) };
    }
  } else ownCamera.problem = answer;
  if (shown() !== before) redraw();
}

addEventListener("pagehide", () => ownCamera.wanted && rememberCameraOn());
