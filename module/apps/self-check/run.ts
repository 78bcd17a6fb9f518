import { Refusal } from "../../../src/util/phrase.ts";
import { requireGm } from "../../authority/requests.ts";
import { showReport } from "../../foundry/dialog.ts";
import { inform, say, t } from "../../foundry/notify.ts";
import { inTurn } from "../../foundry/queue.ts";
import { currentRuleset } from "../../world/ruleset.ts";
import { template } from "../../foundry/system.ts";
import { checks } from "./checks.ts";
import { FIRST_FIGHT } from "./first-fight.ts";
import { Stage } from "./stage.ts";

export interface Report {
  passed: boolean;
  /** Plain text, to paste into a bug report. */
  text: string;
}

const causeOf = (error: unknown) =>
  error instanceof Refusal
    ? say(error.phrase)
    : error instanceof Error
      ? (error.stack ?? error.message)
      : String(error);

function heading(): string {
  return t("SHIELDS.SelfCheck.Heading", {
    system: game.system.version,
    host: game.version,
    preset: currentRuleset().preset,
    modules:
      game.modules
        .filter(({ active }) => active)
        .map(({ id }) => id)
        .join(", ") || t("SHIELDS.Sheet.None"),
    browser: navigator.userAgent,
  });
}

/** Plays a fight with temporary documents in whatever host this is, and clears them away. */
async function selfCheck(): Promise<Report & { faults: string[] }> {
  if (!game.user.isGM) throw new Refusal("SHIELDS.Refusal.GmOnly");
  requireGm();
  inform({ key: "SHIELDS.SelfCheck.Running" });
  const stage = new Stage();
  const results: { name: string; cause?: string }[] = [];
  const fail = (error: unknown) => Object.assign(results.at(-1) ?? {}, { cause: causeOf(error) });
  try {
    for await (const name of checks(stage)) results.push({ name });
  } catch (error) {
    fail(error);
  }
  for (const [name, check] of Object.entries(FIRST_FIGHT)) {
    results.push({ name });
    await check(stage).catch(fail);
  }
  results.push({ name: "Clear" });
  await stage.clear().catch(fail);
  const findings = await (await import("./probes/run-probes.ts")).runProbes().catch((error: unknown) => {
    fail(error);
    return [];
  });

  const lines = results.map(({ name, cause }) => {
    const check = t(`SHIELDS.SelfCheck.Check.${name}`);
    return cause === undefined
      ? t("SHIELDS.SelfCheck.Passed", { check })
      : t("SHIELDS.SelfCheck.Failed", { check, cause });
  });
  const faults = [
    ...lines.filter((_, at) => results[at]?.cause !== undefined),
    ...findings.filter(({ verdict }) => verdict === "Differs").map(({ line }) => line),
  ];
  const probed = findings.map(({ line }) => line);
  return {
    passed: faults.length === 0,
    faults,
    text: [heading(), "", ...lines, "", t("SHIELDS.Probe.Heading"), ...probed].join("\n"),
  };
}

export async function showSelfCheck(): Promise<Report> {
  // Two at once would move the clock under each other.
  const { faults, ...report } = await inTurn(game.time, selfCheck);
  const content = await foundry.applications.handlebars.renderTemplate(template("dialogs/self-check"), {
    ...report,
    faults,
  });
  const copy = async () => {
    await game.clipboard.copyPlainText(report.text);
    inform({ key: "SHIELDS.SelfCheck.Copied" });
  };
  const ok = { label: "SHIELDS.SelfCheck.Copy", icon: "fa-solid fa-copy", callback: copy };
  void showReport(t("SHIELDS.SelfCheck.Name"), content, ok);
  return report;
}
