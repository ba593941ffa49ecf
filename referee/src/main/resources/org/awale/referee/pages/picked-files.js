// Turns what a student picks or drops into the form of an upload.
import { size } from "./league-words.js";
import { number } from "./words.js";

/** What the referee would leave out anyway, and node_modules. */
const CLUTTER =
  /^(__MACOSX|__pycache__|node_modules|\._.*|\.(DS_Store|git|idea|vscode)|\.?venv|Thumbs\.db|desktop\.ini|Icon\r)$/;
const MOST_FILES = 2000;
const ADVICE = "Leave out what the engine does not need.";

/** @typedef {{ path: string, file: File }} Picked */

/**
 * @param {FileList} files
 * @returns {Picked[]}
 */
export function chosenFiles(files) {
  return [...files]
    .map((file) => ({ path: file.webkitRelativePath || file.name, file }))
    .filter(({ path }) => !path.split("/").some((name) => CLUTTER.test(name)));
}

/**
 * Call it within the drop's event: after that the browser takes the items away.
 * @param {DataTransfer} dropped
 * @returns {Promise<Picked[]>}
 */
export async function droppedFiles(dropped) {
  const entries = [...dropped.items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (entries.length === 0) return chosenFiles(dropped.files);
  /** @type {Picked[]} */
  const found = [];
  try {
    for (const entry of entries) await collect(entry, found);
  } catch (cause) {
    throw new Error("Your browser could not read what you dropped. Choose it with a button instead.", {
      cause,
    });
  }
  return found;
}

/**
 * @param {FileSystemEntry} entry
 * @param {Picked[]} found
 */
async function collect(entry, found) {
  if (CLUTTER.test(entry.name) || found.length > MOST_FILES) return;
  if (entry.isFile) {
    const file = await new Promise((resolve, reject) =>
      /** @type {FileSystemFileEntry} */ (entry).file(resolve, reject),
    );
    found.push({ path: entry.fullPath.replace(/^\//, ""), file });
    return;
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  // A folder is listed a batch at a time.
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const batch = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (batch.length === 0) return;
    for (const child of batch) await collect(child, found);
  }
}

/**
 * Returns the form to send, or throws why the server would refuse it.
 * @param {Picked[]} files
 * @param {number} mostMiB
 */
export function uploadForm(files, mostMiB) {
  const bytes = files.reduce((total, { file }) => total + file.size, 0);
  if (files.length === 0)
    throw new Error("There is no file to send in that. Choose your engine's file or folder.");
  if (files.length > MOST_FILES) {
    throw new Error(`Nothing was sent, because that is more than ${number(MOST_FILES)} files. ${ADVICE}`);
  }
  if (bytes > mostMiB * 2 ** 20) {
    throw new Error(
      `Nothing was sent, because ${size(bytes)} is over the limit of ${mostMiB} MiB. ${ADVICE}`,
    );
  }
  const form = new FormData();
  files.forEach(({ path, file }) => form.append("file", file, path));
  return form;
}
