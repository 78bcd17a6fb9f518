/** The hooks that follow the creation, update and deletion of these kinds of document. */
export const changeHooks = <Kind extends string>(...kinds: Kind[]) =>
  kinds.flatMap((kind) => [`create${kind}`, `update${kind}`, `delete${kind}`] as const);

/** Every hook after which a figure's name or numbers may differ. An effect runs out with no change to any document. */
export const FIGURE_HOOKS = [...changeHooks("Actor", "Item", "Token", "ActiveEffect"), "updateWorldTime"] as const;
