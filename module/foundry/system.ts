export const SYSTEM_ID = "splintered-shields";

export const asset = (path: string): string => `systems/${SYSTEM_ID}/${path}`;
export const template = (name: string): string => asset(`templates/${name}.hbs`);
export const icon = (name: string): string => asset(`icons/${name}.svg`);
