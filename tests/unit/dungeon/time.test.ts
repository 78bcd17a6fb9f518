import fc from "fast-check";
import * as v from "valibot";
import { expect, test } from "vitest";
import { changeLight, expeditionAt, mustRest, passTime, rested, SETTING_OUT } from "../../../src/dungeon/expedition.ts";
import { History, historyAt } from "../../../src/dungeon/history.ts";
import { kindle, setBurning } from "../../../src/dungeon/lights.ts";
import { Dungeon } from "../../../src/dungeon/numbers.ts";
import { relit } from "../../../src/dungeon/token-light.ts";
import { range } from "../../../src/util/numbers.ts";

const usual = v.parse(Dungeon, {});
const seeded = { seed: 5 };
const TURN = 600;
const torch = { id: "a", name: "Torch", bearer: { id: "b", name: "Aud" }, turns: 6 };
const litAt = (time: number) => ({
  ...expeditionAt(SETTING_OUT, time),
  lights: [kindle({ ...torch, radius: 30, inLamp: false }, time)],
});

test("a light dies after burning for just its hour, however often it is put out", () => {
  const property = fc.property(fc.array(fc.tuple(fc.boolean(), fc.nat(1500)), { maxLength: 20 }), (spells) => {
    let [now, time, burned] = [litAt(0), 0, 0];
    for (const [burning, seconds] of spells) {
      const tended = changeLight(now, "a", (light) => setBurning(light, burning, time));
      const [wasAlive, { after, died }] = [burned < 3600, passTime(tended, time + seconds, seconds)];
      [now, time, burned] = [after, time + seconds, burned + (burning ? seconds : 0)];
      expect(died).toHaveLength(wasAlive && burned >= 3600 ? 1 : 0);
      expect(now.lights.map(({ left }) => left)).toEqual(burned < 3600 ? [Math.ceil((3600 - burned) / TURN)] : []);
    }
  });
  fc.assert(property, seeded);
});

test("turns and torches depend on where the clock stands, and not on how it got there", () => {
  const property = fc.property(fc.array(fc.nat(9000), { minLength: 1 }), (times) => {
    const wound = times.reduce((now, time) => expeditionAt(now, time), litAt(0));
    expect(wound).toEqual(expeditionAt(litAt(0), Number(times.at(-1))));
  });
  fc.assert(property, seeded);
});

test("a clock wound back past the start counts again from there", () => {
  const early = expeditionAt(litAt(1_000_000), 50);
  expect(early).toMatchObject({ turn: 0, lights: [{ left: 6 }] });
  expect(expeditionAt(early, 50 + 2 * TURN)).toMatchObject({ turn: 2, lights: [{ left: 4 }] });
});

test("a party that rests when told rests one turn in six, and a rest that is wound back is due again", () => {
  let now = expeditionAt(SETTING_OUT, 0);
  const rests = range(1, 18).filter((turn) => {
    const resting = mustRest(now, usual);
    now = expeditionAt(now, turn * TURN);
    if (resting) now = rested(now);
    return resting;
  });
  expect(rests).toEqual([6, 12, 18]);
  expect([16, 17].map((turn) => mustRest(expeditionAt(now, turn * TURN), usual))).toEqual([false, true]);
  expect(mustRest(passTime(now, 18 * TURN + 86_400, 86_400).after, usual)).toBe(false);
});

test("an expedition that was stored without times opens as it was, with its steps", () => {
  const at = (turn: number, left: number) => ({ turn, restedAt: 6, lights: [{ ...torch, left, burning: true }] });
  const stored = v.parse(History, { now: at(9, 2), steps: [{ before: at(8, 3) }, { before: at(9, 2) }] });
  const { now, steps } = historyAt(stored, 77);
  expect(now).toMatchObject(at(9, 2));
  expect(steps.map(({ passed }) => passed)).toEqual([TURN, 0]);
  expect(expeditionAt(steps[0].before, 77 - TURN)).toMatchObject(at(8, 3));
  expect(expeditionAt(now, 77 + TURN)).toMatchObject(at(10, 1));
});

test("a token gets back the light that the GM gave it, even one given while it was lit", () => {
  const candle = { dim: 5, bright: 0 };
  const { light, note } = relit(candle, null, 30);
  expect(light).toEqual({ dim: 30, bright: 15 });
  expect(relit(light, note, 30)).toBeNull();
  expect(relit(light, note, 0)).toEqual({ light: candle, note: null });
  const changed = relit({ dim: 10, bright: 15 }, note, 30);
  expect(relit(changed.light, changed.note, 0).light).toEqual({ dim: 10, bright: 0 });
  expect(relit({ dim: 60, bright: 40 }, null, 30).light).toEqual({ dim: 60, bright: 40 });
  expect(relit(candle, null, 0)).toBeNull();
});
