import { temporaryFlags } from "../leftovers.ts";
import { unsavedGear } from "./documents.ts";
import { call, construct, FLAG, type Probes, provoking, read } from "./probe.ts";

const SOME_ID = "aaaaaaaaaaaaaaaa";

export const WORLD_PROBES: Probes = {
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

  LinkedTable: {
    expected: { isLink: true, throws: true },
    async see(stage) {
      const inner = await stage.table({ type: "text" });
      const outer = await stage.table({ type: "document", documentUuid: inner.uuid });
      const isLink = read(await call(outer, "roll", { recursive: false }), "results.0.documentUuid") === inner.uuid;
      await call(inner, "update", { formula: "2d6 +* lots" });
      return { isLink, throws: (await provoking(() => call(inner, "roll", { recursive: false }))).threw };
    },
  },

  SceneDimensions: {
    expected: [true, true, true, true],
    async see(stage) {
      const scene = await stage.newScene();
      const [x, y, width, height] = ["X", "Y", "Width", "Height"].map((part) => read(scene, `dimensions.scene${part}`));
      return [Number(x) >= 0, Number(y) >= 0, width === scene.width, height === scene.height];
    },
  },

  ItemIds: {
    expected: SOME_ID,
    async see(stage) {
      const data = { name: "Probe", type: "stash", items: [{ _id: SOME_ID, name: "Probe", type: "gear" }] };
      const actor = stage.keep(Object(await call(Actor, "create", { ...data, flags: temporaryFlags() })));
      return read(actor, "items.contents.0.id");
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
