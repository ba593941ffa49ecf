import { html, repeat } from "../common/view.js";

/**
 * A labelled list to choose from.
 * @param {{ label: string, name: string, chosen: string }} field
 * @param {string[][]} options each a value and its words
 * @param {(value: string) => void} choose
 */
export function choice({ label, name, chosen }, options, choose) {
  /** @param {{ target: HTMLSelectElement }} event */
  const onChange = ({ target }) => choose(target.value);
  const offered = repeat(
    options,
    ([value]) => value,
    ([value, words]) => html`<option value=${value} .selected=${value === chosen}>${words}</option>`,
  );
  return html`<label>${label}<select name=${name} @change=${onChange}>${offered}</select></label>`;
}
