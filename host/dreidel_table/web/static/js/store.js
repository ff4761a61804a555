// All that the page knows. The table's part of it is replaced whole by the server, and never worked out here.

/** @typedef {{View: (props: any) => Children, props: object, fits?: (state: TableState) => boolean}} OpenDialog */

export const page = {
  connection: /** @type {"opening" | "open" | "lost" | "refused"} */ ("opening"),
  /** False from the first moment of an outage, before `connection` says so. */
  online: false,
  role: /** @type {import("messages").PageWelcome["role"] | null} */ (null),
  local: false,
  /** Null until the table has spoken, and no view of the table is drawn before that. */
  state: /** @type {TableState} */ (/** @type {unknown} */ (null)),
  status: {
    broker: true,
    rules: true,
    hosts: /** @type {any[]} */ ([]),
    spinning: false,
    spinning_players: /** @type {string[]} */ ([]),
    sources: /** @type {any[]} */ ([]),
    problem: /** @type {string | null} */ (null),
  },
  /** @type {import("messages").PageAccess} */
  access: { lan: false, invitations: [], camera: false, camera_port: null, tv: null, overlay: null },
  seats: /** @type {import("messages").PageSeats} */ ({ held: [], setup: null }),
  /** The GM prepares another game on this page. */
  settingUp: false,
  dialog: /** @type {OpenDialog | null} */ (null),
  toast: /** @type {{text: string, fine: boolean} | null} */ (null),
  /** Why something that looked like a spin just gave no result. */
  missed: /** @type {import("messages").Missed | null} */ (null),
  announcements: /** @type {TableEvent[]} */ ([]),
};

const BRIEFLY_MS = 7000;
/** @type {Set<() => void>} */
const watchers = new Set();
/** @type {Set<(event: TableEvent) => void>} */
const eventListeners = new Set();

/** @param {Partial<typeof page>} changes */
export function update(changes) {
  Object.assign(page, changes);
  const { dialog, state } = page;
  if (dialog && dialog.fits && !(state && dialog.fits(state))) page.dialog = null;
  watchers.forEach((watcher) => watcher());
}

/**
 * This and `onEvent` return the function that ends the subscription.
 * @param {() => void} watcher
 */
export function onChange(watcher) {
  watchers.add(watcher);
  return () => void watchers.delete(watcher);
}

/** @param {(event: TableEvent) => void} listener */
export function onEvent(listener) {
  eventListeners.add(listener);
  return () => void eventListeners.delete(listener);
}

/** @param {TableEvent} event */
export function hearEvent(event) {
  update({ announcements: [...page.announcements.slice(-9), event] });
  eventListeners.forEach((listener) => listener(event));
}

/** @type {<Key extends "toast" | "missed">(key: Key, value: (typeof page)[Key]) => void} */
export function showBriefly(key, value) {
  update({ [key]: value });
  setTimeout(() => page[key] === value && update({ [key]: null }), BRIEFLY_MS);
}

export const say = (/** @type {string} */ text, { fine = false } = {}) => showBriefly("toast", { text, fine });

/** @type {(View: OpenDialog["View"], props?: object) => void} */
export const openDialog = (View, props = {}) => update({ dialog: { View, props }, toast: null });
/**
 * For a dialog that acts in the game on the table. It closes when another game takes the table, unless that is of the
 * kind `alsoIn`.
 * @type {(View: OpenDialog["View"], props?: object, alsoIn?: string) => void}
 */
export function openGameDialog(View, props = {}, alsoIn = undefined) {
  const openedIn = page.state && page.state.game_id;
  const fits = (/** @type {TableState} */ state) => state.game_id === openedIn || state.game === alsoIn;
  update({ dialog: { View, props, fits }, toast: null });
}
export const closeDialog = () => update({ dialog: null });

/** The GM's own link, opened as a phone or a second screen, has no controls. */
export const isGm = () => page.role === "gm" && !/\/(join|tv)$/.test(location.pathname);

/** The players, and in Elfs the foes. */
export const everyone = () =>
  page.state ? [...page.state.players, .../** @type {Player[]} */ (page.state.foes || [])] : [];
export const findPlayer = (/** @type {unknown} */ id) => everyone().find((player) => player.id === id);
export const sourcesOf = (/** @type {string} */ kind) => page.status.sources.filter((source) => source.kind === kind);

/** The name of someone who is in the game now. Whoever has left is named by the event or spin itself. */
export function nameOf(/** @type {unknown} */ id) {
  const player = findPlayer(id);
  return player ? player.name : "";
}

/** The seats that this browser holds. Their players need not be in the game. */
export const mySeats = () => page.seats.held.filter((seat) => seat.mine);
export const heldSeat = (/** @type {string} */ id) => page.seats.held.find((seat) => seat.player === id);
