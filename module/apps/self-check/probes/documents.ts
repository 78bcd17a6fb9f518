import { SYSTEM_ID } from "../../../foundry/system.ts";
import { temporaryFlags } from "../leftovers.ts";
import { call, construct, hearing, type Probes, provoking, read, watching } from "./probe.ts";

const FLAG = `flags.${SYSTEM_ID}.probe`;
const SOME_ID = "aaaaaaaaaaaaaaaa";

const unsavedGear = (more: object) => construct(CONFIG.Item.documentClass, { name: "Probe", type: "gear", ...more });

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
        await hearing(hook, look, () => stage.discard(document));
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

  ImportData: {
    expected: { id: true, folder: true, owners: true, replaced: true },
    async see(stage) {
      const actor = await stage.monster();
      const file = { ...Object(actor.toObject()), _id: SOME_ID, folder: SOME_ID, ownership: { default: 2 } };
      await actor.change({ [FLAG]: 1 });
      const kept = () => ["_id", "folder", "ownership"].map((path) => JSON.stringify(read(actor._source, path)));
      const before = kept();
      await call(actor, "importFromJSON", JSON.stringify({ ...file, flags: temporaryFlags() }));
      const [id, folder, owners] = kept().map((value, at) => value === before[at]);
      return { id, folder, owners, replaced: read(actor, FLAG) === undefined };
    },
  },

  CompendiumFolder: {
    expected: [true, false],
    see: () =>
      [{}, { clearFolder: true }].map(
        (options) =>
          read(call(game.items, "fromCompendium", unsavedGear({ folder: SOME_ID }), options), "folder") === SOME_ID,
      ),
  },

  Permissions: {
    expected: [false, false, false, true],
    see() {
      const player = construct(CONFIG.User.documentClass, { name: "Probe", role: CONST.USER_ROLES.PLAYER });
      return ["ACTOR_CREATE", "ITEM_CREATE", "TOKEN_CREATE", "MACRO_SCRIPT"].map((right) => call(player, "can", right));
    },
  },

  RollClasses: {
    expected: "OneRoll",
    see: () => Object(call(Roll, "fromData", { ...new Roll("1d6").toJSON(), class: "OneRoll" })).constructor.name,
  },

  NestedTables: {
    expected: ["Inner"],
    async see(stage) {
      let table = await stage.table({ type: "text", name: "Inner" });
      for (let depth = 0; depth < 5; depth += 1)
        table = await stage.table({ type: "document", documentUuid: table.uuid });
      const results = read(await call(table, "roll"), "results");
      return Array.isArray(results) && results.map((result) => read(result, "name"));
    },
  },

  UnboundSort: {
    expected: true,
    see() {
      const combatants = [SOME_ID, SOME_ID.toUpperCase()].map((_id) => ({ _id }));
      const combat = construct(CONFIG.Combat.documentClass, { combatants });
      let isUnbound = false;
      Reflect.set(combat, "_sortCombatants", function (this: unknown) {
        isUnbound = this === undefined;
        return 0;
      });
      call(combat, "setupTurns");
      return isUnbound;
    },
  },
};
