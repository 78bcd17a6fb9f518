import { mapValues, type Data } from "../shared/objects.ts";
import { ApplicationV2, instances } from "./apps/application.ts";
import { DialogV2 } from "./apps/dialog.ts";
import { EnrichedContent } from "./apps/enrich.ts";
import { getTemplate, Handlebars, loadTemplates, renderTemplate } from "./apps/handlebars.ts";
import { HandlebarsApplicationMixin } from "./apps/parts.ts";
import { registerSheet } from "./apps/sheet-registry.ts";
import { ActorSheetV2, DocumentSheetV2, ItemSheetV2 } from "./apps/sheets.ts";
import { DragDrop, FormDataExtended, ProseMirror, TextEditor } from "./apps/ux.ts";
import { canvas, Token } from "./canvas.ts";
import { CONFIG, configOf, CONST, getDocumentClass } from "./config.ts";
import { ForcedDeletion, ForcedReplacement } from "./data/changes.ts";
import * as containers from "./data/fields.ts";
import { DataModel, TypeDataModel } from "./data/model.ts";
import * as scalars from "./data/scalars.ts";
import { Roll } from "./dice/roll.ts";
import { Die, NumericTerm, OperatorTerm } from "./dice/terms.ts";
import { Actor } from "./documents/actor.ts";
import { ChatMessage } from "./documents/chat-message.ts";
import { Combat, Combatant } from "./documents/combat.ts";
import { Document } from "./documents/document.ts";
import * as others from "./documents/others.ts";
import { RollTable, TableResult } from "./documents/roll-table.ts";
import { Scene } from "./documents/scene.ts";
import { typesOf } from "./documents/schema.ts";
import { TokenDocument } from "./documents/token.ts";
import { User } from "./documents/user.ts";
import { fromUuid, fromUuidSync } from "./documents/uuid.ts";
import { ActiveEffect } from "./effects/active-effect.ts";
import { configureEffects } from "./effects/configure.ts";
import { ActiveEffectTypeDataModel } from "./effects/schema.ts";
import { game } from "./game.ts";
import { Hooks } from "./hooks.ts";
import { applyMode, modeLabels, modeName } from "./modes.ts";
import { session } from "./session.ts";
import { namespace } from "./strict.ts";
import { utils } from "./utils.ts";

const documents = {
  RollTable,
  TableResult,
  ActiveEffect,
  Actor,
  ChatMessage,
  Combat,
  Combatant,
  Scene,
  TokenDocument,
  User,
  ...others,
};

/** Makes a namespace of every plain object in a tree. */
function namespaces(name: string, members: Data): Data {
  const nest = (member: unknown, key: string) =>
    member?.constructor === Object ? namespaces(`${name}.${key}`, member as Data) : member;
  return namespace(name, mapValues(members, nest));
}

const sheetsOf = (documentName: string) => ({
  registerSheet: (_scope: string, Sheet: typeof ApplicationV2, options?: Data) =>
    registerSheet(documentName, Sheet, options),
});

function configure(): void {
  for (const documentClass of Object.values(documents)) {
    const name = documentClass.documentName;
    const typeLabels = Object.fromEntries(typesOf(name).map((type) => [type, `TYPES.${name}.${type}`]));
    Reflect.set(CONFIG, name, namespace(`CONFIG.${name}`, { documentClass, dataModels: {}, typeLabels }));
  }
  configOf("Actor").trackableAttributes = {};
  configOf("Combat").initiative = { formula: null, decimals: 2 };
  CONFIG.Dice.rolls.push(Roll);
  configureEffects();

  const modes = Object.fromEntries(Object.entries(modeLabels()).map(([mode, label]) => [modeName(mode), { label }]));
  const applyToMessage = function (this: ChatMessage, mode: string) {
    this.updateSource(applyMode({ whisper: this.whisper }, mode));
  };
  const method = session.generation === 13 ? "applyRollMode" : "applyMode";
  Reflect.set(ChatMessage, method, applyMode);
  Reflect.set(ChatMessage.prototype, method, applyToMessage);
  if (session.generation === 13) {
    Reflect.set(CONFIG.Dice, "rollModes", modes);
    Reflect.set(CONST, "DICE_ROLL_MODES", {
      PUBLIC: "publicroll",
      PRIVATE: "gmroll",
      BLIND: "blindroll",
      SELF: "selfroll",
    });
  } else {
    Reflect.set(configOf("ChatMessage"), "modes", modes);
  }
}

/** Everything that a system can reach. What is not named here does not exist. */
export function exposeGlobals(ui: Data): void {
  configure();
  const newer = session.generation === 14;
  const foundry = namespaces("foundry", {
    abstract: { DataModel, TypeDataModel, Document },
    data: {
      fields: { ...containers, ...scalars },
      ...(newer && { operators: { ForcedDeletion, ForcedReplacement }, ActiveEffectTypeDataModel }),
    },
    documents: { ...documents, collections: { Actors: sheetsOf("Actor"), Items: sheetsOf("Item") } },
    dice: { Roll, terms: { Die, NumericTerm, OperatorTerm } },
    canvas: { placeables: { Token } },
    applications: {
      instances,
      api: { ApplicationV2, DocumentSheetV2, DialogV2, HandlebarsApplicationMixin },
      sheets: { ActorSheetV2, ItemSheetV2 },
      handlebars: { getTemplate, loadTemplates, renderTemplate },
      ux: { TextEditor, FormDataExtended, DragDrop },
    },
    utils: { ...utils, fromUuid, fromUuidSync },
  });
  Object.assign(globalThis, documents, { foundry, CONFIG, CONST, Hooks, Roll, Handlebars, canvas });
  Object.assign(globalThis, {
    getDocumentClass,
    fromUuid,
    fromUuidSync,
    game: namespace("game", game),
    ui: namespace("ui", ui),
  });
  if (newer) Object.assign(globalThis, { _del: new ForcedDeletion(), _replace: ForcedReplacement.create });
  customElements.define("prose-mirror", ProseMirror);
  customElements.define("enriched-content", EnrichedContent);
}
