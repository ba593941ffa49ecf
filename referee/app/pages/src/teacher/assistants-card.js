// Gives assistants links of their own, and takes them back.
import { button } from "../league/button.js";
import { inlineForm } from "./controls.js";
import { html, nothing, repeat } from "../common/view.js";
import { askFirst } from "../league/confirm.js";
import { copyLine } from "../league/copy-line.js";
/** @typedef {TeacherPage["assistants"][number]} Assistant */

/** @type {Map<string, string>} the links of those who were added on this page, which nobody else has */
const newLinks = new Map();

/** @param {TeacherFrame} frame */
export function assistantsCard(frame) {
  if (frame.page.assistant !== null) return nothing;
  return html`
    <section class="card" id="assistants">
      <h2>Assistants</h2>
      <p class="note">They can do all that you can, except send mail, add assistants and publish grades.</p>
      <ul class="rows">${repeat(
        frame.page.assistants,
        ({ id }) => id,
        (assistant) => row(frame, assistant),
      )}</ul>
      ${inlineForm({
        key: "add an assistant",
        subject: "Assistants",
        name: "add",
        label: "Add",
        fields: html`<label>Name <input name="assistant" required autocomplete="off" /></label>`,
        clears: true,
        action: ({ assistant }) => add(frame, assistant),
      })}
    </section>`;
}

/**
 * @param {TeacherFrame} frame
 * @param {Assistant} assistant
 */
function row(frame, assistant) {
  const { id, name } = assistant;
  const link = newLinks.get(id);
  return html`
    <li>
      <bdi>${name}</bdi>
      ${button("remove", "Remove…", () => askToRemove(frame, assistant), { spoken: `Remove ${name}` })}
      ${link ? copyLine(`the link of ${name}`, link) : nothing}
    </li>`;
}

/**
 * @param {TeacherFrame} frame
 * @param {string} name
 */
async function add(frame, name) {
  const { id, link } = await frame.post("assistants", { name });
  newLinks.set(id, link);
  await frame.refresh();
  return {
    words: `Give ${name} their link now. It is shown only until you leave this page.`,
    holds: () => frame.page.assistants.some((assistant) => assistant.id === id),
  };
}

/**
 * @param {TeacherFrame} frame
 * @param {Assistant} assistant
 */
function askToRemove(frame, { id, name }) {
  askFirst({
    key: `remove ${id}`,
    title: html`Remove <bdi>${name}</bdi>?`,
    text: "Their link stops working at once. What they have done stays in the log.",
    label: "Remove",
    async action() {
      await frame.change(`assistants/${encodeURIComponent(id)}/removal`, {});
      return () => html`<p>The link no longer works.</p>`;
    },
  });
}
