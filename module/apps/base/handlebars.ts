const { HandlebarsApplicationMixin } = foundry.applications.api;
const { ActorSheetV2, ItemSheetV2 } = foundry.applications.sheets;

// The compiler gives up (TS2321) on whichever of these it checks first, even empty, so the mixin is applied only here.

// @ts-ignore
export class HandlebarsActorSheet extends HandlebarsApplicationMixin(ActorSheetV2) {}

// @ts-ignore
export class HandlebarsItemSheet extends HandlebarsApplicationMixin(ItemSheetV2) {}

// @ts-ignore
export class HandlebarsWindow extends HandlebarsApplicationMixin(foundry.applications.api.ApplicationV2) {}
