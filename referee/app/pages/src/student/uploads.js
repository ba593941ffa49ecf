// Sends what a student picks or drops. An upload that comes during another waits for its turn.
import { NoAnswer } from "../common/api.js";
import { uploadForm } from "./picked-files.js";
import { whyFailed } from "./refusal.js";
import { outcome, request } from "../league/requests.js";
import { repeat } from "../common/view.js";
import { count } from "../common/words.js";
/** @import { Picked } from "./picked-files.js" */
/** @import { PrivatePage } from "../league/private-page.js" */

const TOO_LARGE = 413;
const PROXY_LIMIT =
  "The web server in front of the league refuses an upload of this size. Send less, or ask your teacher to raise its limit.";

/** The requests whose outcomes are shown. The last is that of the next upload, so that its line is ready. */
let keys = ["upload 0"];
let picks = 0;
let ended = 0;
/** @type {Promise<unknown>} */
let previous = Promise.resolve();

export function uploadOutcomes() {
  return repeat(keys, (key) => key, outcome);
}

/**
 * @param {PrivatePage<StudentPage>} frame
 * @param {Picked[] | Promise<Picked[]>} picked
 */
export function upload(frame, picked) {
  const key = `upload ${picks}`;
  keys = [...(ended < picks ? keys : [key]), `upload ${++picks}`];
  const turn = previous;
  const files = Promise.resolve(picked);
  const name = files.then(nameOf, () => "what you dropped");
  const action = () => turn.then(async () => send(frame, await files));
  previous = name.then((what) => request(key, action, `Sending ${what}…`)).then(() => ended++);
}

/**
 * @param {PrivatePage<StudentPage>} frame
 * @param {Picked[]} files
 */
async function send(frame, files) {
  const form = uploadForm(files, frame.page.limits.uploadMiB);
  const { version } = await frame.post("uploads", form).catch((error) => {
    const isProxys = error.cause === TOO_LARGE && error instanceof NoAnswer;
    throw new Error(`${isProxys ? PROXY_LIMIT : whyFailed(frame.page, error)} (${nameOf(files)})`);
  });
  await frame.refresh();
  return `The server has stored ${nameOf(files)} as version ${version}.`;
}

/** @param {Picked[]} files */
function nameOf(files) {
  return files.length === 1 ? files[0].path : count(files.length, "file");
}
