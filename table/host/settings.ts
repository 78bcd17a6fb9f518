import { asData, deepClone, equal, type Data } from "../shared/objects.ts";
import type { ApplicationV2 } from "./apps/application.ts";
import { DataField } from "./data/fields.ts";
import { DataModel } from "./data/model.ts";
import { Hooks } from "./hooks.ts";
import { notifyFailure } from "./notifications.ts";
import { request, session } from "./session.ts";
import { refuseUnknown, Violation } from "./strict.ts";

export interface Setting {
  namespace: string;
  key: string;
  name?: string;
  hint?: string;
  scope?: "world" | "client" | "user";
  config?: boolean;
  type?: unknown;
  choices?: Record<string, string>;
  default?: unknown;
  onChange?: (value: unknown, options: Data, userId: string) => unknown;
}

interface Menu {
  name: string;
  label: string;
  hint?: string;
  restricted?: boolean;
  type: new () => ApplicationV2;
}

const SETTING_OPTIONS = "name hint scope config type choices range default onChange requiresReload".split(" ");
const storageKey = (id: string) => `${session.userId}.${id}`;

function find(id: string): Setting {
  const setting = settings.settings.get(id);
  if (!setting) throw new Violation(`"${id}" is not a registered game setting.`);
  return setting;
}

function stored(id: string): unknown {
  if (find(id).scope === "world") return session.world.settings[id];
  const json = localStorage.getItem(storageKey(id));
  return json === null ? undefined : JSON.parse(json);
}

function revive({ type }: Setting, value: unknown): unknown {
  if (type instanceof DataField) return type.initialize(type.clean(value));
  if (value === undefined || value === null) return null;
  if (type === String || type === Number || type === Boolean) return (type as (value: unknown) => unknown)(value);
  const isModel = typeof type === "function" && type.prototype instanceof DataModel;
  return isModel ? new (type as typeof DataModel)(asData(value)) : value;
}

export const settings = {
  settings: new Map<string, Setting>(),
  menus: new Map<string, Menu>(),

  register(namespace: string, key: string, options: Omit<Setting, "namespace" | "key">): void {
    refuseUnknown(`The setting ${key}`, options, SETTING_OPTIONS);
    settings.settings.set(`${namespace}.${key}`, { ...options, namespace, key });
  },

  registerMenu(namespace: string, key: string, menu: Menu): void {
    refuseUnknown(`The menu ${key}`, menu, ["name", "label", "hint", "icon", "type", "restricted"]);
    if (typeof menu.type?.prototype?.changeTab !== "function")
      throw new Violation(`The menu ${key} needs an ApplicationV2.`);
    settings.menus.set(`${namespace}.${key}`, menu);
  },

  get(namespace: string, key: string): unknown {
    const id = `${namespace}.${key}`;
    return revive(find(id), deepClone(stored(id) ?? find(id).default));
  },

  async set(namespace: string, key: string, given: unknown): Promise<unknown> {
    const id = `${namespace}.${key}`;
    const { type, scope } = find(id);
    const value: unknown = JSON.parse(JSON.stringify(type instanceof DataField ? type.clean(given) : given));
    const problem = type instanceof DataField && type.problem(value, id);
    if (problem) throw new Violation(problem);
    if (equal(value, stored(id))) return settings.get(namespace, key);
    if (scope === "world") {
      await request({ kind: "setting", key: id, value }).catch((error: unknown) => {
        notifyFailure(error);
        throw error;
      });
    } else {
      localStorage.setItem(storageKey(id), JSON.stringify(value));
      find(id).onChange?.(settings.get(namespace, key), {}, session.userId);
    }
    return settings.get(namespace, key);
  },
};

export function receiveSetting(id: string, value: unknown, userId: string): void {
  const all: Data = session.world.settings;
  const hook = id in all ? "updateSetting" : "createSetting";
  all[id] = value;
  const setting = settings.settings.get(id);
  setting?.onChange?.(settings.get(setting.namespace, setting.key), {}, userId);
  Hooks.callAll(hook, { key: id, value }, ...(hook === "updateSetting" ? [{ value }] : []), {}, userId);
}
