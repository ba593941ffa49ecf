import { h } from "../common/dom.js";
import { inlineForm } from "./controls.js";
import { fullTime } from "../league/league-words.js";

/**
 * A form for a new deadline. It is typed in the viewer's time zone, and sent in UTC.
 * @param {string} label what its button says
 * @param {string} present the deadline that it starts from
 * @param {(deadline: string) => Promise<void>} extend
 */
export function deadlineForm(label, present, extend) {
  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  const input = h("input", {
    type: "datetime-local",
    required: true,
    max: "9999-12-31T23:59",
    value: onWallClock(present),
  });
  return inlineForm("extend", label, [[`New deadline (${zone})`, input]], async () => {
    // Without seconds, it includes its minute.
    const deadline = `${new Date(input.value).toISOString().slice(0, 16)}Z`;
    await extend(deadline);
    return `The new deadline is ${fullTime(deadline)}.`;
  });
}

/** @param {string} time */
function onWallClock(time) {
  const date = new Date(time);
  return new Date(date.getTime() - 60_000 * date.getTimezoneOffset()).toISOString().slice(0, 16);
}
