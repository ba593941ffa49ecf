// Turns what a student picks or drops into the form of an upload.
import { size } from "../league/league-words.js";
import { number } from "../common/words.js";

/** What the referee would leave out anyway, and node_modules. */
const CLUTTER =
  /^(__MACOSX|__pycache__|node_modules|\._.*|\.(DS_Store|git|idea|vscode)|\.?venv|Thumbs\.db|desktop\.ini|Icon\r)$/;
const MOST_FILES = 2000;
const MOST_LISTED = 200_000;
/** The rules of the referee's ToolFolders. Students also keep their own code in an environment's folder. */
const VENV_MARK = /^(.*\/|)pyvenv\.cfg$/;
const VENV_PART =
  /^((bin|Scripts|share|etc|man|lib(64)?\/(python|pypy)[^/]*|Lib\/site-packages|include\/(site|python[^/]*))\/|(pyvenv\.cfg|lib64|\.gitignore|CACHEDIR\.TAG)$)/;
const WHOLE_MARK = /^(.+?\/)(conda-meta\/|CACHEDIR\.TAG$)/;
const ADVICE = "Leave out what the engine does not need.";

/** @typedef {{ path: string, file: File }} Picked */
/** @typedef {{ path: string, entry: FileSystemFileEntry }} Listed */

/**
 * @param {FileList} files
 * @returns {Picked[]}
 */
export function chosenFiles(files) {
  return withoutToolFolders(
    [...files]
      .map((file) => ({ path: file.webkitRelativePath || file.name, file }))
      .filter(({ path }) => !path.split("/").some((name) => CLUTTER.test(name))),
  );
}

/**
 * Leaves out environments and caches, which are known by a file in them.
 * @template {{ path: string }} T
 * @param {T[]} files
 */
function withoutToolFolders(files) {
  /** @param {RegExp} mark */
  const marked = (mark) => [...new Set(files.flatMap(({ path }) => mark.exec(path)?.[1] ?? []))];
  const venvs = marked(VENV_MARK);
  const whole = marked(WHOLE_MARK).filter((folder) => !venvs.includes(folder));
  return files.filter(
    ({ path }) =>
      !whole.some((folder) => path.startsWith(folder)) &&
      !venvs.some((folder) => path.startsWith(folder) && VENV_PART.test(path.slice(folder.length))),
  );
}

/**
 * Call it within the drop's event: after that the browser takes the items away.
 * @param {DataTransfer} dropped
 * @returns {Promise<Picked[]>}
 */
export async function droppedFiles(dropped) {
  const entries = [...dropped.items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (entries.length === 0) return chosenFiles(dropped.files);
  /** @type {Listed[]} */
  const listed = [];
  /** @type {Picked[]} */
  const found = [];
  try {
    for (const entry of entries) await collect(entry, listed);
    // What is not listed whole is refused for its number of files.
    const wanted = listed.length > MOST_LISTED ? listed : withoutToolFolders(listed);
    for (const { path, entry } of wanted.slice(0, MOST_FILES + 1)) {
      found.push({ path, file: await new Promise((resolve, reject) => entry.file(resolve, reject)) });
    }
  } catch (cause) {
    throw new Error("Your browser could not read what you dropped. Choose it with a button instead.", {
      cause,
    });
  }
  return found;
}

/**
 * @param {FileSystemEntry} entry
 * @param {Listed[]} found
 */
async function collect(entry, found) {
  if (CLUTTER.test(entry.name) || found.length > MOST_LISTED) return;
  if (entry.isFile) {
    found.push({
      path: entry.fullPath.replace(/^\//, ""),
      entry: /** @type {FileSystemFileEntry} */ (entry),
    });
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
  // The server's form decoder would make spaces of these.
  files.forEach(({ path, file }) => form.append("file", file, path.replace(/[%;=,:]/g, encodeURIComponent)));
  return form;
}
