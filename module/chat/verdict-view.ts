import { reachOf } from "../../src/attack/reach.ts";
import type { Ruleset } from "../../src/ruleset/ruleset.ts";
import { marksLeft, replay } from "../../src/vitality/tally.ts";
import type { LiveRow } from "../data/card.ts";
import { say, t } from "../foundry/notify.ts";
import { mayKnow } from "../data/secrets.ts";
import { amountOf, columnName, listOf } from "../world/words.ts";

/** What the dice mean, in plain words. */
export function verdictView({ row, stage, result, cost }: LiveRow, ruleset: Ruleset) {
  const amount = amountOf(cost, ruleset.track);
  if (row.kind !== "attack") return { tone: "hit", word: t(`SHIELDS.Verdict.${row.kind}`), amount };
  if (!result) {
    const reach = reachOf(
      { attacker: row.attacker.figure, weapon: row.weapon, modifier: row.modifier },
      row.dice,
      ruleset,
    );
    const types = Array.isArray(reach) ? listOf(reach.map((type) => columnName(type, ruleset))) : "";
    return { tone: "open", remark: Array.isArray(reach) ? t("SHIELDS.Reach.Types", { types }) : say(reach) };
  }
  if (stage === "unassigned") return { tone: "open" };
  const remark = result.remark && t(result.remark);
  if (result.nearMiss) return { tone: "hit", word: t("SHIELDS.Verdict.NearMiss"), amount, remark };
  if (!result.hit) return { tone: "miss", word: t("SHIELDS.Verdict.Miss"), remark };
  return {
    tone: "hit",
    word: t("SHIELDS.Verdict.Hit"),
    // On the hits track, a hit says its own cost.
    amount: cost === 0 ? t("SHIELDS.Verdict.NoHarm") : ruleset.track === "hits" ? "" : amount,
    remark,
    effect: row.weapon.effect,
  };
}

/** What the victim had left just after this row, for those who may know it. */
function leftAfter({ row, actor, key, settled, closed }: LiveRow): string | null {
  const ledger = actor?.stats?.ledger;
  if (!ledger || !settled || closed || !mayKnow("revealVitality", row.target?.figure.monster ?? true, actor))
    return null;
  const upTo = ledger.receipts.findLastIndex((receipt) => receipt.row === key);
  const then = replay(ledger.fold.condition, ledger.receipts.slice(0, upTo + 1));
  return t("SHIELDS.Outcome.Left", { amount: amountOf(marksLeft(then, settled.track, settled.max), settled.track) });
}

/** What came of a row, a sentence at a time. */
export function outcomeView(live: LiveRow) {
  const { row, settled, save, stage, history } = live;
  const name = row.target?.name ?? "";
  if (!settled)
    return history.at(-1)?.act === "undo" ? { icon: "fa-rotate-left", text: t("SHIELDS.Outcome.Undone") } : null;
  if (settled.act === "splinter") return { icon: "fa-shield-halved", text: t("SHIELDS.Outcome.Splintered", { name }) };
  const tally = live.closed ? undefined : live.actor?.stats?.ledger.tally;
  if (settled.act === "wound" && settled.marks > 0 && !save && tally?.rows[live.key]?.took === 0) {
    return { icon: "fa-check", text: t("SHIELDS.Outcome.AlreadyDown", { name }) };
  }
  const felled = save ? save.marks === 0 : settled.fells && stage !== "save" && !settled.savable;
  // Undoing an earlier wound, or healing, may have raised it since.
  const dead = felled && tally?.down !== null;
  const sentences = [
    t(settled.act === "heal" ? "SHIELDS.Outcome.Healed" : "SHIELDS.Outcome.Took", {
      name,
      amount: amountOf(settled.marks, settled.track),
    }),
    save && t(felled ? "SHIELDS.Outcome.SaveFailed" : "SHIELDS.Outcome.Saved", { die: save.die }),
    dead ? t("SHIELDS.Outcome.Dead") : felled || stage === "save" ? null : leftAfter(live),
  ];
  return { icon: dead ? "fa-skull" : "fa-check", text: sentences.filter(Boolean).join(" ") };
}
