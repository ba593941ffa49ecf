// Mails the students their links. The password stays in its field until the page is closed.
import { inlineForm } from "./controls.js";
import { sleep } from "../common/sleep.js";
import { html, nothing } from "../common/view.js";
import { count, number } from "../common/words.js";

const RECHECK_MS = 200;

let password = "";

/** @param {TeacherFrame} frame */
export function mailCard(frame) {
  const { mail, assistant } = frame.page;
  if (assistant !== null) return nothing;
  return html`
    <section class="card" id="mail">
      <h2>Links by mail</h2>
      ${
        mail
          ? [progress(mail), form(frame, mail)]
          : html`
      <p class="note">The students' links are in links.csv. To mail them from here, add "mail" to "league" in
        the league's file.</p>`
      }
    </section>`;
}

/**
 * Mails one entry's link, and waits to hear how that went.
 * @param {TeacherFrame} frame
 * @param {string} route the entry's
 */
export async function mailLink(frame, route) {
  await frame.change(`${route}/mail`, { password });
  while (frame.page.mail?.left) await sleep(RECHECK_MS);
  const failures = frame.page.mail?.failures ?? [];
  if (failures.length > 0) throw new Error(failures.join(" "));
}

/** @param {NonNullable<TeacherPage["mail"]>} mail */
function progress({ host, due, sent, left, failures }) {
  const waiting =
    due > 0
      ? `${count(due, "link")} to send, through ${host}.`
      : "Everybody with an address has been sent their link.";
  return html`
    <div class="stack tight" role="status">
      <p>${sent > 0 ? `${number(sent)} sent. ` : ""}${left > 0 ? `${number(left)} to go.` : waiting}</p>
      ${failures.map((text) => html`<p class="problem">${text}</p>`)}
    </div>`;
}

/**
 * @param {TeacherFrame} frame
 * @param {NonNullable<TeacherPage["mail"]>} mail
 */
function form(frame, { user, due, left }) {
  /** @param {{ target: HTMLInputElement }} event */
  const onInput = ({ target }) => (password = target.value);
  const field = html`
    <label>The mail server's password
      <input type="password" name="password" autocomplete="off" @input=${onInput} />
    </label>`;
  return inlineForm({
    key: "mail",
    subject: "Links by mail",
    name: "mail",
    label: "Mail the links",
    isIdle: left > 0 || due === 0,
    fields: user ? field : nothing,
    action: () => frame.change("mail", { password }).then(() => ""),
  });
}
