export {};

declare module "fvtt-types/configuration" {
  interface SettingConfig {
    "splintered-shields.dungeon": Record<string, unknown>;
    "splintered-shields.expedition": Record<string, unknown>;
    "splintered-shields.greeted": boolean;
  }

  interface FlagConfig {
    Scene: { "splintered-shields": { sample?: boolean } };
    Token: { "splintered-shields": { xpAwarded?: boolean } };
  }
}
