/** The hooks that follow the creation, update and deletion of these kinds of document. */
export const changeHooks = <Kind extends string>(...kinds: Kind[]) =>
  kinds.flatMap((kind) => [`create${kind}`, `update${kind}`, `delete${kind}`] as const);

/** The changes after which a figure's name or numbers may differ. Its effects also come and go with `updateWorldTime`. */
export const FIGURE_HOOKS = changeHooks("Actor", "Item", "Token", "ActiveEffect");
