import type { Data } from "../shared/objects.ts";
import { WORLD_COLLECTIONS } from "../shared/world.ts";
import { loadPrecompiled } from "./apps/handlebars.ts";
import { checkSheetLabels } from "./apps/sheet-registry.ts";
import { configOf } from "./config.ts";
import { localizeModel } from "./data/model.ts";
import { imitateDiceSoNice } from "./dice/dice-so-nice.ts";
import { Collection, WorldCollection } from "./documents/collection.ts";
import { Compendium } from "./documents/compendium.ts";
import { receiveWrite } from "./documents/receive.ts";
import type { User } from "./documents/user.ts";
import { h } from "./dom.ts";
import { game, loading, view } from "./game.ts";
import { Hooks } from "./hooks.ts";
import { addTranslations, i18n } from "./i18n.ts";
import { modeKey, modeName } from "./modes.ts";
import { listen, session } from "./session.ts";
import { receiveSetting, settings } from "./settings.ts";
import { receiveEmit, socket } from "./socket.ts";
import { namespace } from "./strict.ts";
import { startClock, time } from "./time.ts";

const inSystem = (path: string) => `/systems/${session.manifest.id}/${path}`;

function describeGame(): void {
  const { manifest, generation, modules, userId } = session;
  const installed = new Collection<Data>();
  for (const id of modules) installed.set(id, { id, title: id, version: "0", active: true });
  Object.assign(game, {
    userId,
    system: { ...manifest },
    release: { generation },
    version: `${generation}.0`,
    modules: installed,
    i18n: namespace("game.i18n", i18n),
    settings: namespace("game.settings", settings),
    socket: namespace("game.socket", socket),
    time: namespace("game.time", time),
    clipboard: { copyPlainText: (text: string) => navigator.clipboard.writeText(text) },
    dice3d: undefined,
  });
  Object.assign(
    game,
    Object.fromEntries(["user", "packs", ...Object.values(WORLD_COLLECTIONS)].map((name) => [name, undefined])),
  );
  startClock();
  settings.register("core", modeKey(), { scope: "client", type: String, default: modeName("public") });
  settings.register("core", "combatTrackerConfig", { scope: "world", default: { skipDefeated: false } });
  settings.register("core", "manualDice", { name: "Enter dice by hand", config: true, type: Boolean, default: false });
}

function loadStyles(): Promise<unknown> {
  const rules = (session.manifest.styles ?? []).map((style) => {
    const { src, layer = "system" } = typeof style === "string" ? { src: style } : style;
    return `@import url("${inSystem(src)}") layer(${layer});`;
  });
  return new Promise((load) => document.head.append(h("style", { load, error: load }, rules.join("\n"))));
}

async function fetchLanguages(): Promise<Data[]> {
  const english = (session.manifest.languages ?? []).filter(({ lang }) => lang === "en");
  return Promise.all(english.map(async ({ path }) => (await fetch(inSystem(path))).json() as Promise<Data>));
}

function loadDocuments(): void {
  const kinds = Object.entries(WORLD_COLLECTIONS);
  for (const [type, name] of kinds) Reflect.set(game, name, new WorldCollection(type));
  const getter = (object: object, name: string, get: () => unknown) => Object.defineProperty(object, name, { get });
  const activeGM = () =>
    game.users
      .filter((user) => user.active && user.isGM)
      .sort((a, b) => b.role - a.role || a.id.localeCompare(b.id))[0];
  const combat = () => game.combats.find(({ scene }) => !scene || scene === view.scene) ?? null;
  getter(game.users, "activeGM", () => activeGM() ?? null);
  getter(game.users, "players", () => game.users.filter((user) => !user.isGM));
  getter(game.scenes, "active", () => game.scenes.find((scene) => scene.active));
  getter(game.scenes, "viewed", () => view.scene ?? undefined);
  getter(game.scenes, "current", () => view.scene ?? game.scenes.active);
  getter(game, "combat", combat);

  game.packs = new Collection();
  for (const pack of (session.manifest.packs ?? []).map((info) => new Compendium(info)))
    game.packs.set(pack.collection, pack);
  for (const [, name] of kinds) for (const source of session.world[name]) game[name]._take(source, null, false);
  game.user = game.users.get(session.userId) as User;
  loading.done = true;
  for (const [, name] of kinds) for (const document of game[name]) document._safePrepareData();
}

/** Runs the system's scripts and the hooks up to `setup`, in Foundry's order. */
export async function loadSystem(): Promise<void> {
  describeGame();
  const [styles, languages] = [loadStyles(), fetchLanguages()];
  const scripts = [
    ...(session.manifest.esmodules ?? []).map(inSystem),
    ...session.modules.map((id) => `/modules/${id}`),
  ];
  if (session.precompiled) await loadPrecompiled();
  for (const script of scripts) await import(/* @vite-ignore */ script);
  Hooks.callAll("init");
  // Translations arrive only now, so a system that localizes during `init` is caught.
  (await languages).forEach(addTranslations);
  for (const type of Object.keys(WORLD_COLLECTIONS)) Object.values(configOf(type).dataModels).forEach(localizeModel);
  checkSheetLabels();
  Hooks.callAll("i18nInit");
  loadDocuments();
  Hooks.callAll("setup");
  await styles;
}

export function beginPlay(): void {
  if (session.modules.includes("dice-so-nice")) Object.assign(game, { dice3d: imitateDiceSoNice() });
  listen((message) => {
    if (message.kind === "write") return receiveWrite(message.write, message.userId);
    if (message.kind === "setting") return receiveSetting(message.key, message.value, message.userId);
    if (message.kind === "emit") return receiveEmit(message.channel, message.args, message.userId);
    session.online = [
      ...session.online.filter((id) => id !== message.userId),
      ...(message.online ? [message.userId] : []),
    ];
    return Hooks.callAll("userConnected", game.users.get(message.userId), message.online);
  });
  game.ready = true;
  Hooks.callAll("ready");
}
