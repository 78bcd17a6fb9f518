import "../styles/index.js";
import { registerApi } from "./api.ts";
import { registerAuthority } from "./authority/register.ts";
import { registerCardOdds } from "./apps/sheets/odds/register.ts";
import { registerCharacters } from "./apps/sheets/character/register.ts";
import { registerChat } from "./chat/register.ts";
import { registerCombat } from "./combat/register.ts";
import { registerDocuments } from "./documents/register.ts";
import { registerGmTools } from "./apps/gm-tools.ts";
import { registerIntegrations } from "./integrations/register.ts";
import { registerKeys } from "./foundry/keys.ts";
import { registerMigration } from "./migration/register.ts";
import { registerOddsLab } from "./apps/lab/register.ts";
import { registerRulesScreen } from "./apps/rules/register.ts";
import { warnOfUnplayableRules } from "./world/ruleset.ts";
import { registerSelfCheck } from "./apps/self-check/register.ts";
import { registerSettings } from "./settings.ts";
import { registerSheets } from "./apps/sheets/register.ts";

Hooks.once("init", () => {
  registerApi();
  registerSettings();
  registerMigration();
  registerDocuments();
  registerSheets();
  registerChat();
  registerAuthority();
  registerIntegrations();
  registerKeys();
  registerCombat();
  registerCharacters();
  registerGmTools();
  registerRulesScreen();
  registerCardOdds();
  registerOddsLab();
  registerSelfCheck();
});

Hooks.once("ready", warnOfUnplayableRules);
