import type { Babele } from "./babele.ts";

/** The hooks of the modules that we work with. */
declare module "fvtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      "babele.init": (babele: Babele) => void;
      "item-piles-ready": () => void;
    }
  }
}
