// Shows all that the final has on an entry, and takes rulings on it.
import { button } from "../league/button.js";
import { inlineForm } from "./controls.js";
import { routeOf } from "./entries.js";
import { fetched, whyMissing } from "../league/fetched.js";
import { changeFinal, edition } from "./final-state.js";
import { take } from "./steps.js";
import { mount, redraw } from "../common/screen.js";
import { element, html, keyed, live, nothing, repeat } from "../common/view.js";
import { headline, isForfeit } from "../common/words.js";
import { isUnderWay, outcome } from "../league/requests.js";

const RESULTS = { again: "Play it again", south: "South wins", north: "North wins", draw: "It is a draw" };

/** @typedef {{ frame: TeacherFrame, entry: FinalRow, game: string, close: () => void }} Appeal */

/**
 * @param {TeacherFrame} frame
 * @param {FinalRow} entry
 */
export function openAppeal(frame, entry) {
  const dialog = /** @type {HTMLDialogElement} */ (
    element(html`<dialog class="card" id="appeal" aria-labelledby="appellant"></dialog>`)
  );
  const close = () => {
    dialog.close();
    dialog.remove();
  };
  const appeal = { frame, entry, game: "", close };
  dialog.addEventListener("close", close);
  document.body.append(dialog);
  mount(dialog, () => view(appeal));
  dialog.showModal();
}

/** @param {Appeal} appeal */
function view(appeal) {
  const { frame, entry, close } = appeal;
  const found = fetched(frame, `teacher/final/${routeOf(entry)}`, edition(frame));
  /** @type {FinalCase | undefined} */
  const known = found.answer;
  return html`
    <div class="stack">
      <div class="heading">
        <h2 id="appellant"><bdi>${entry.name}</bdi></h2>
        ${button("close", "Close", close)}
      </div>
      ${known ? html`<pre tabindex="0">${known.feedback}</pre>` : nothing}
      ${whyMissing(found)}
      ${
        known?.games.length
          ? [rulings(appeal, known.rulings, found.isCurrent), adjustment(appeal), games(appeal, known.games)]
          : nothing
      }
    </div>`;
}

/**
 * @param {Appeal} appeal
 * @param {CaseRuling[]} all
 * @param {boolean} isCurrent
 */
function rulings({ frame, entry }, all, isCurrent) {
  /** @param {CaseRuling} ruling */
  const row = ({ number, text, reason, undone, undoes }) => {
    const key = `undo ruling ${number}`;
    const action = () => rule(frame, `/rulings/${number}/undo`, {}, `Ruling ${number} is undone.`);
    const undo = button("undo", "Undo", () => take({ key, subject: entry.name, action }), {
      spoken: `Undo ruling ${number}`,
      isBusy: !isCurrent || isUnderWay(key),
    });
    return html`
      <li>
        <div><p>${number}. ${text}</p><p class="note">${reason}</p>${outcome(key)}</div>
        ${undone ? html`<span class="tag">undone</span>` : undoes === null ? undo : nothing}
      </li>`;
  };
  return all.length > 0 ? html`<ul class="rows">${repeat(all, ({ number }) => number, row)}</ul>` : nothing;
}

/** @param {Appeal} appeal */
function adjustment({ frame, entry }) {
  return inlineForm({
    key: `adjust ${entry.id}`,
    subject: entry.name,
    name: "adjust",
    label: "Adjust the grade",
    fields: html`
      <label>Points to add, or to take off <input type="number" name="points" step="any" required /></label>
      <label>Reason, which the student reads <input name="reason" required /></label>`,
    clears: true,
    action: (values) => rule(frame, `/${routeOf(entry)}/adjustment`, values, "The grade is adjusted."),
  });
}

/**
 * @param {Appeal} appeal
 * @param {GameRow[]} all
 */
function games(appeal, all) {
  /** @param {{ target: HTMLSelectElement }} event */
  const onChange = ({ target }) => {
    appeal.game = target.value;
    redraw();
  };
  /** @param {GameRow} game */
  const option = (game) => {
    const { id, round, south, north } = game;
    const words = `Round ${round}, ${south} against ${north}: ${headline(game, [south, north])}`;
    return html`<option value=${id} .selected=${live(id === appeal.game)}>${words}</option>`;
  };
  const sorted = all.toSorted((a, b) => Number(isForfeit(b.termination)) - Number(isForfeit(a.termination)));
  return html`
    <label>A game, the forfeits first
      <select name="game" @change=${onChange}>
        <option value="">Choose a game</option>
        ${sorted.map(option)}
      </select>
    </label>
    ${appeal.game ? keyed(appeal.game, chosenGame(appeal)) : nothing}`;
}

/** @param {Appeal} appeal */
function chosenGame({ frame, entry, game, close }) {
  const route = `/games/${encodeURIComponent(game)}`;
  const found = fetched(frame, `teacher/final${route}`, edition(frame));
  return html`
    ${whyMissing(found)}
    ${found.answer ? html`<pre tabindex="0">${found.answer.text}</pre>` : nothing}
    ${inlineForm({
      key: `rule on ${game}`,
      subject: entry.name,
      name: "rule",
      label: "Rule on the game",
      fields: html`
        <label>Ruling
          <select name="result">${Object.entries(RESULTS).map(
            ([value, label]) => html`<option value=${value}>${label}</option>`,
          )}</select>
        </label>
        <label>Reason <input name="game-reason" required /></label>`,
      clears: true,
      async action({ result, "game-reason": reason }) {
        const said = await rule(frame, `${route}/ruling`, { result, reason }, "The ruling is stored.");
        if (result !== "again") return said;
        // The card behind shows the game being played, which makes a new edition.
        close();
        return said.words;
      },
    })}`;
}

/**
 * @param {TeacherFrame} frame
 * @param {string} route below the final's
 * @param {object} body
 * @param {string} words they go with the next ruling, which may undo this one
 */
async function rule(frame, route, body, words) {
  await changeFinal(frame, route, body);
  const ruled = edition(frame);
  return { words, holds: () => edition(frame) === ruled };
}
