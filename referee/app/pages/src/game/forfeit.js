import { html, nothing } from "../common/view.js";
import { duration } from "../common/words.js";

const EVIDENCE =
  "The full evidence has the engine's last lines and its stderr, and is not public. The organizer finds it under logs in the results folder, and a student's feedback has an example of each kind.";
const LEAGUE_EVIDENCE =
  "The full evidence has the engine's last lines and its stderr, and is not public. If this is your engine, open your private link: your own page has the evidence of your latest forfeits.";

/**
 * The public facts of a game's forfeits, and what to fix.
 * @param {StoredGame} game
 * @param {boolean} inLeague
 */
export function forfeitFacts(game, inLeague) {
  if (!game.forfeits.length) return nothing;
  const sides = game.forfeits.map(({ side, cause, advice, clockMs }) => {
    const onTime = game.faults.some((fault) => fault.side === side && fault.termination === "time");
    const clock = onTime && clockMs !== null ? ` Its clock had ${duration(clockMs)} left before that.` : "";
    const whose = game.forfeits.length > 1 ? ` to ${side === "south" ? "South" : "North"}` : "";
    return html`
      <dl class="forfeit-facts">
        <dt>What happened${whose}</dt>
        <dd>${cause}${clock}</dd>
        <dt>What to fix</dt>
        <dd>${advice}</dd>
      </dl>`;
  });
  return html`${sides}<p class="note evidence">${inLeague ? LEAGUE_EVIDENCE : EVIDENCE}</p>`;
}
