// Plays every pinned case in WebAssembly and compares it with hashes.txt.
// Usage: node tests/check-wasm.mjs pomona_tests.wasm
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

const { instance } = await WebAssembly.instantiate(readFileSync(process.argv[2]));
const { pomona_case_count, pomona_case_hash } = instance.exports;
const [, ...pins] = readFileSync(new URL("hashes.txt", import.meta.url), "utf8").trim().split("\n");

assert.equal(pins.length, pomona_case_count(), "hashes.txt has a line for each case");
for (const [index, pin] of pins.entries()) {
  const [name, pinned] = pin.split(" ");
  const hash = BigInt.asUintN(64, pomona_case_hash(index)).toString(16).padStart(16, "0");
  assert.equal(hash, pinned, `${name} gives ${hash} in WebAssembly, not ${pinned}`);
  console.log(`${name} ${hash} ok`);
}
