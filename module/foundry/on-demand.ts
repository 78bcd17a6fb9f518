/** Code that is kept out of the script loaded at start. */
export interface OnDemand<Code> {
  load(): Promise<Code>;
  /** For what cannot wait, and runs only after something else has awaited `load`. */
  readonly loaded: Code;
}

/** Give it `() => import("./file.ts")`. Use a bare `import()` instead wherever every caller can wait. */
export function onDemand<Code extends object>(importCode: () => Promise<Code>): OnDemand<Code> {
  let code: Code | undefined;
  return {
    load: async () => (code ??= await importCode()),
    get loaded() {
      if (!code) throw new Error("Code that loads on demand was used before it was loaded");
      return code;
    },
  };
}
