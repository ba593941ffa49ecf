import assert from "node:assert/strict";
import { test } from "node:test";
import { matches } from "../src/common/search.js";

test("a name is found as it is typed on any keyboard", () => {
  const typed = {
    Żółć: "zolc",
    "Søren Kjær": "KJAER soren",
    Großmann: "grossm",
    "Đặng Thị": "dang thi",
    "Işık İnan": "isik inan",
    "O’Brien": "o'brien",
    Þór: "thor",
    Zolc: " żółć ",
    Ελένη: "ελενη",
    王芳: "芳",
    Anybody: "",
  };
  for (const [name, query] of Object.entries(typed)) assert.ok(matches(name, query), name);
});

test("a name that lacks a word of the query is not found", () => {
  assert.ok(!matches("Żółć", "zolk"));
  assert.ok(!matches("Ada Lovelace", "ada byron"));
  assert.ok(!matches("王芳", "李"));
  assert.ok(!matches("Ada", "."));
});
