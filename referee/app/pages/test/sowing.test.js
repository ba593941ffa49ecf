import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { formatFen, parseFen, sow } from "../src/board/sowing.js";

const vectors = readFileSync(
  new URL("../../../arbiter/src/test/resources/rules/moves.tsv", import.meta.url),
  "utf8",
)
  .trim()
  .split("\n")
  .slice(1)
  .map((line) => line.split("\t"));

test("the pages sow and capture as the referee does", () => {
  assert.ok(vectors.length > 100);
  for (const [kind, fen, , move, after] of vectors) {
    const step = sow(parseFen(fen), move);
    assert.equal(formatFen(step.after), after, `${move} in ${fen}`);
    assert.equal(step.grandSlam, kind.includes("slam"), `${move} in ${fen}`);
  }
});
