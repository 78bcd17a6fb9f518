import * as v from "valibot";
import { checkNames } from "../../../src/house-rules/form-places.ts";
import { copyOfMethod, withHouseMethod } from "../../../src/house-rules/house-methods.ts";
import { formOf, MethodForm, writtenOf } from "../../../src/house-rules/method-form.ts";
import { parseMethodText, writeMethodText } from "../../../src/house-rules/method-text.ts";
import { fateOf, numbersUnder, Origin, originOf, successorOf } from "../../../src/house-rules/origin.ts";
import { type Definition, readDefinition } from "../../../src/methods/language/definition.ts";
import type { CompiledMethod } from "../../../src/methods/method.ts";
import type { Ruleset } from "../../../src/ruleset/ruleset.ts";
import { orElse, Refusal } from "../../../src/util/phrase.ts";
import { orRefusal, say } from "../../foundry/notify.ts";
import { SYSTEM_ID } from "../../foundry/system.ts";
import { currentRuleset } from "../../world/ruleset.ts";

const MOST_UNDONE = 100;

/** Once the text is typed in, it is the method, comments and all, until a form is next changed. */
const Content = v.object({ form: MethodForm, text: v.nullable(v.string()) });
type Content = v.InferOutput<typeof Content>;

const State = v.object({
  content: Content,
  origin: v.nullable(Origin),
  /** The `fingerprint` when it was begun or last saved. */
  pristine: v.string(),
  /** The method that was in play then. */
  played: v.string(),
});
type State = v.InferOutput<typeof State>;

const fingerprintOf = ({ form, text }: Content) => text ?? JSON.stringify(writtenOf(form));

const storageKey = () => `${SYSTEM_ID}.workshop.${game.user.id}`;

/** The method in the Workshop. The browser keeps unsaved edits, so that they outlast a reload. */
export class Draft {
  readonly #state: State;
  readonly #earlier: Content[] = [];
  /** The box that the last edit was typed in. A run of keys in one box is undone at once. */
  #typingIn: string | undefined;
  #checked: { world: Ruleset; result: Ruleset | Refusal } | null = null;

  private constructor(state: State) {
    this.#state = state;
  }

  static of(definition: Definition, origin: Origin | null = null): Draft {
    const content = { form: formOf(definition), text: null };
    return new Draft({ content, origin, pristine: fingerprintOf(content), played: currentRuleset().method });
  }

  /** One of the world's house methods, to be changed. */
  static ofSaved(method: CompiledMethod): Draft {
    const world = currentRuleset();
    const tuned = copyOfMethod({ method: method.id, numbers: numbersUnder(world, method) }, say);
    return Draft.of(tuned ?? method.definition, originOf(world, method));
  }

  /** The edits that this user left unsaved in this browser, if any. */
  static recovered(): Draft | null {
    const kept = v.safeParse(v.pipe(v.string(), v.parseJson(), State), localStorage.getItem(storageKey()));
    return kept.success ? new Draft(kept.output) : null;
  }

  static forgetKept(): void {
    localStorage.removeItem(storageKey());
  }

  get form(): MethodForm {
    return this.#state.content.form;
  }

  get text(): string {
    return this.#state.content.text ?? writeMethodText(writtenOf(this.form));
  }

  get origin(): Origin | null {
    return this.#state.origin;
  }

  get fingerprint(): string {
    return fingerprintOf(this.#state.content);
  }

  get isEdited(): boolean {
    return this.fingerprint !== this.#state.pristine;
  }

  get canUndo(): boolean {
    return this.#earlier.length > 0;
  }

  /** False while the text has a mistake that the forms have no way to hold. */
  get fitsForms(): boolean {
    const { text } = this.#state.content;
    return text === null || formIn(text) !== null;
  }

  /** The saved method that this one would replace. */
  get replaced(): CompiledMethod | undefined {
    return successorOf(this.origin, currentRuleset());
  }

  /** What has become of its saved version since it was opened. */
  get fate() {
    return this.origin && fateOf(this.origin, currentRuleset());
  }

  /** Whether someone has since put a different method in play, which playing this one would undo. */
  get isOvertaken(): boolean {
    const { method } = currentRuleset();
    return method !== this.#state.played && method !== this.replaced?.id;
  }

  /** The world's rules with this method in play, or its first mistake. */
  get checked(): Ruleset | Refusal {
    const world = currentRuleset();
    if (this.#checked?.world !== world) {
      const result = orRefusal(() => withHouseMethod(world, this.#written(), this.replaced?.id));
      this.#checked = { world, result };
    }
    return this.#checked.result;
  }

  edit<Result>(change: (form: MethodForm) => Result, box?: string): Result {
    const form = structuredClone(this.form);
    const result = change(form);
    this.#advance({ form, text: null }, box);
    return result;
  }

  type(text: string): void {
    this.#advance({ form: formIn(text) ?? this.form, text }, "text");
  }

  undo(): void {
    this.#typingIn = undefined;
    this.#show(this.#earlier.pop() ?? this.#state.content);
  }

  /** Whatever was typed after `fingerprint` was taken is still unsaved. */
  markSaved(fingerprint: string, origin: Origin, played: string): void {
    Object.assign(this.#state, { pristine: fingerprint, origin, played });
    this.#show(this.#state.content);
  }

  #written(): unknown {
    const { form, text } = this.#state.content;
    if (text !== null) return parseMethodText(text);
    checkNames(form);
    return writtenOf(form);
  }

  #advance(content: Content, box: string | undefined): void {
    if (!box || box !== this.#typingIn) this.#earlier.push(this.#state.content);
    if (this.#earlier.length > MOST_UNDONE) this.#earlier.shift();
    this.#typingIn = box;
    this.#show(content);
  }

  #show(content: Content): void {
    this.#state.content = content;
    this.#checked = null;
    if (this.isEdited) localStorage.setItem(storageKey(), JSON.stringify(this.#state));
    else Draft.forgetKept();
  }
}

const formIn = (text: string) => orElse(() => formOf(readDefinition(parseMethodText(text))), null);
