/** As Foundry compiles them: a partial's lines are not indented to match its tag. */
export const COMPILE_OPTIONS = { preventIndent: true };

/** Where a table serves templates that were compiled beforehand, if it was given any. */
export const PRECOMPILED_URL = "/templates.js";
