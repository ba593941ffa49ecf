const RESUME = "The finished games are stored, and the same command resumes it.";

/**
 * For each state of a run: a word for the masthead, and what there is to explain.
 * @type {Record<RunState, [string, string]>}
 */
const WORDS = {
  building: ["Starting", "The entries are being built and started."],
  playing: ["Live", ""],
  idle: ["Idle", "Every engine has its rating. More games follow the next upload or challenge."],
  finished: ["Finished", ""],
  accepted: ["Finished", ""],
  "shard-finished": ["Shard finished", "This is one shard of a tournament. Merge the shards for the result."],
  repeating: ["Inconclusive", "The engines only repeat their games. Use more openings, or a clock."],
  "too-many-forfeits": [
    "Inconclusive",
    "A verdict would rest on forfeits. The standings say whose they are.",
  ],
  "out-of-games": ["Inconclusive", "The test ran out of games. Raise the rounds to go on."],
  "never-moves": ["Stopped", "An engine forfeits every game before its first move."],
  interrupted: ["Interrupted", `The run was interrupted. ${RESUME}`],
  failed: ["Stopped", `The referee could not go on, and its terminal says why. ${RESUME}`],
  unfinished: ["Unfinished", `No run is playing this tournament. ${RESUME}`],
};

/** @param {Tournament} tournament */
export function stateWords({ state }) {
  const [label, explanation] = WORDS[state];
  return { label, explanation };
}

/**
 * Tells whether nothing is left to play.
 * @param {Tournament} tournament
 */
export function isOver({ state }) {
  return [
    "finished",
    "accepted",
    "shard-finished",
    "repeating",
    "too-many-forfeits",
    "out-of-games",
  ].includes(state);
}

/**
 * What a test has found, in a sentence.
 * @param {Sprt} sprt
 */
export function testVerdict({ accepted, tested, baseline, elo0, elo1, model }) {
  const [nearer, further] = accepted === "H1" ? [elo1, elo0] : [elo0, elo1];
  return `The lead of ${tested} over ${baseline} is nearer to ${nearer} than to ${further} ${model} Elo.`;
}
