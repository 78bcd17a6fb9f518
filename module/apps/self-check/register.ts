import { registerLauncher } from "../../foundry/launcher.ts";
import { attempt } from "../../foundry/notify.ts";
import { clearLeftovers } from "./leftovers.ts";

/** Null if it was refused. The check itself is loaded only when it is asked for. */
export const selfCheck = () => attempt(async () => (await import("./run.ts")).showSelfCheck());

export function registerSelfCheck(): void {
  registerLauncher("selfCheck", { strings: "SHIELDS.SelfCheck", icon: "fa-stethoscope", open: selfCheck });
  Hooks.once("ready", () => void clearLeftovers());
}
