/** Short notation as people type or paste it (`3 + 1`, `1–1`, `½`, `1D6`), reduced to one spelling. */
export function plainNotation(text: string): string {
  return text
    .replaceAll("½", " 1/2")
    .normalize("NFKC")
    .replace(/\p{Cf}/gu, "")
    .replace(/[\p{Pd}−]/gu, "-")
    .replace(/\s+/g, " ")
    .replace(/ ?([-+/⁄d]) ?/gi, "$1")
    .replaceAll("⁄", "/")
    .trim()
    .toLowerCase();
}
