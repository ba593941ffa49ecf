import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { finalPosition, formatFen, PITS, steps } from "../src/board/sowing.js";

function vectors(file) {
  const url = new URL(`../../../arbiter/src/test/resources/rules/${file}`, import.meta.url);
  const rows = readFileSync(url, "utf8").trim().split("\n").slice(1);
  assert.ok(rows.length > 20);
  return rows.map((line) => line.split("\t"));
}

test("the pages sow and capture as the referee does", () => {
  for (const [kind, fen, , move, after] of vectors("moves.tsv")) {
    const [step] = steps({ fen, moves: move }, { values: { grandSlam: "no-capture" } });
    assert.equal(formatFen(step.after), after, `${move} in ${fen}`);
    assert.equal(step.grandSlam, kind.includes("slam"), `${move} in ${fen}`);
  }
});

test("a game under house rules ends with its score in the stores", () => {
  for (const [rules, , result, moves] of vectors("house-games.tsv")) {
    const grandSlam =
      /grandSlam=([a-z-]+)/.exec(rules)?.[1] ?? (rules.startsWith("awari") ? "forbidden" : "no-capture");
    const fen = `${`${/seedsPerPit=(\d)/.exec(rules)?.[1] ?? 4}-`.repeat(PITS)}0-0-S`;
    const score = result.split("-").map(Number);
    const { after } = steps({ fen, moves }, { values: { grandSlam } }).at(-1);
    assert.deepEqual(finalPosition(after, { score }).seeds.slice(PITS), score, `${rules}: ${moves}`);
  }
});
