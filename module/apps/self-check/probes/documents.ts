import { call, construct, FLAG, hearing, type Probes, provoking, read, watching } from "./probe.ts";

export const unsavedGear = (more: object) =>
  construct(CONFIG.Item.documentClass, { name: "Probe", type: "gear", ...more });

export const DOCUMENT_PROBES: Probes = {
  Cleaning: {
    expected: [99_999, 2, "arrow", false, 0, "auto"],
    see() {
      const system = { quantity: 1e6, burnTurns: 1.6, ammunition: " arrow ", stray: 1, weight: null, shop: "" };
      const cleaned = Object(read(unsavedGear({ system }), "_source.system"));
      return [
        cleaned.quantity,
        cleaned.burnTurns,
        cleaned.ammunition,
        "stray" in cleaned,
        cleaned.weight,
        cleaned.shop,
      ];
    },
  },

  NumericKeys: {
    expected: { 0: "a", 1: "b" },
    async see(stage) {
      const actor = await stage.monster();
      await actor.change({ [FLAG]: { 0: "a", 1: "b" } });
      return read(actor, FLAG);
    },
  },

  EmptyUpdate: {
    expected: 0,
    async see(stage) {
      const actor = await stage.monster();
      let writes = 0;
      const count = (changed: unknown) => (writes += Number(changed === actor));
      await hearing("updateActor", count, () => actor.change({ name: actor.name }));
      return writes;
    },
  },

  InvalidUpdate: {
    expected: { threw: false, notified: true },
    async see(stage) {
      const actor = await stage.monster();
      return provoking(() => actor.change({ "system.overrides.armorType": "paper" }));
    },
  },

  UpdateOptions: {
    expected: true,
    async see(stage) {
      const actor = await stage.monster();
      let arrived = false;
      const add = (_actor: unknown, _changes: unknown, options: unknown) =>
        Object.assign(Object(options), { probe: true });
      const look = (_actor: unknown, _changes: unknown, options: unknown) =>
        (arrived ||= read(options, "probe") === true);
      await hearing("preUpdateActor", add, () => hearing("updateActor", look, () => actor.change({ [FLAG]: 1 })));
      return arrived;
    },
  },

  DeleteHooks: {
    expected: [true, true],
    async see(stage) {
      const heard: boolean[] = [];
      const made = { deleteChatMessage: await stage.whisper(), deleteScene: await stage.newScene() };
      for (const [hook, document] of Object.entries(made)) {
        const look = (deleted: unknown, _options: unknown, userId: unknown) =>
          deleted === document && heard.push(userId === game.user.id);
        await hearing(hook, look, () => document.delete());
      }
      return heard;
    },
  },

  ModelFirst: {
    expected: true,
    async see(stage) {
      const actor = await stage.monster();
      let isPrepared = false;
      const look = (proceed: () => unknown) => {
        isPrepared = read(actor, "system.figure") !== undefined;
        return proceed();
      };
      await watching(actor, "prepareDerivedData", look, () => actor.reset());
      return isPrepared;
    },
  },

  FreshSystem: {
    expected: true,
    async see(stage) {
      const actor = await stage.monster();
      const before = read(actor, "system");
      await actor.change({ [FLAG]: 1 });
      return read(actor, "system") !== before;
    },
  },

  SameChanges: {
    expected: true,
    async see(stage) {
      const actor = await stage.monster();
      const seen: unknown[] = [];
      const inMethod = (proceed: () => unknown, changes: unknown) => seen.push(changes) && proceed();
      const inHook = (changed: unknown, changes: unknown) => changed === actor && seen.push(changes);
      await watching(actor, "_onUpdate", inMethod, () =>
        hearing("updateActor", inHook, () => actor.change({ [FLAG]: 1 })),
      );
      return seen.length === 2 && seen[0] === seen[1];
    },
  },

  WholeUpdate: {
    expected: 5,
    async see(stage) {
      const actor = await stage.monster();
      let hp: unknown;
      const look = (proceed: () => unknown, changes: unknown) => {
        const system = read(changes, "system");
        hp = Object(system).constructor === Object ? read(system, "hp") : String(system);
        return proceed();
      };
      const whole = { type: actor.type, system: read(actor.toObject(), "system") };
      await watching(actor, "_preUpdate", look, () => call(actor, "update", whole, { recursive: false, diff: false }));
      return hp;
    },
  },

  UnchangedFields: {
    expected: 5,
    async see(stage) {
      const actor = await stage.monster();
      let hp: unknown;
      const look = (proceed: () => unknown, changes: unknown) => {
        hp = read(changes, "system.hp");
        return proceed();
      };
      await watching(actor, "_preUpdate", look, () => actor.change({ "system.hp": 5, [FLAG]: 1 }));
      return hp;
    },
  },

  ResetItems: {
    expected: true,
    async see(stage) {
      const actor = await stage.monster();
      let isPrepared = false;
      const look = (proceed: () => unknown) => {
        isPrepared = true;
        return proceed();
      };
      await watching(Object(actor.items.contents[0]), "prepareDerivedData", look, () => actor.reset());
      return isPrepared;
    },
  },

  CopyNotStored: {
    expected: "",
    async see(stage) {
      const item = Object((await stage.monster()).items.contents[0]);
      const marked = (proceed: () => unknown) => {
        const data = Object(proceed());
        data.system.effect = "copy";
        return data;
      };
      await watching(item, "toObject", marked, () => call(item, "update", { "system.quantity": 2 }));
      return read(item, "_source.system.effect");
    },
  },

  OwnersMerged: {
    expected: { default: 1, mine: 2 },
    async see(stage) {
      const actor = await stage.monster();
      await actor.change({ ownership: { [game.user.id]: 2 } });
      await actor.change({ ownership: { default: 1 } });
      return { default: read(actor, "ownership.default"), mine: read(actor, `ownership.${game.user.id}`) };
    },
  },
};
