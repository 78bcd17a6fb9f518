import { Refusal } from "../../src/util/phrase.ts";
import { isElement, isTag } from "../foundry/dom.ts";
import { shareKeys } from "../foundry/keys.ts";
import { attempt, orRefusal, say } from "../foundry/notify.ts";
import { template } from "../foundry/system.ts";
import { ACTIONS } from "../actions/card-buttons.ts";
import { cardView } from "./card-view.ts";
import { keepPlace, noteUse, placeIn } from "./place.ts";
import { holdLogsAtEnd } from "./scroll.ts";
import { type Subject, subjectOf } from "./subject.ts";
import { placesOf, watch } from "./watch.ts";

function listen(card: HTMLElement, message: ChatMessage.Implementation, subject: Subject): void {
  async function act(control: HTMLElement, name = control.dataset.command ?? ""): Promise<void> {
    const action = ACTIONS[name];
    if (!action || card.ariaBusy === "true") return;
    // The command carries the row as it was drawn, so nothing but the row's id and a typed amount is read from the page.
    const id = control.closest<HTMLElement>("[data-row]")?.dataset.row;
    noteUse(message, control);
    card.ariaBusy = "true";
    try {
      await attempt(() =>
        action(
          subject.model,
          subject.rows.filter((row) => id === undefined || row.id === id),
          control,
        ),
      );
    } finally {
      card.ariaBusy = "false";
    }
  }

  card.addEventListener("click", (event) => {
    const button = isElement(event.target) ? event.target.closest<HTMLElement>("button[data-command]") : null;
    // The second half of a double click would land on whatever has taken the first button's place.
    if (button && (event.detail < 2 || button.dataset.command === "assign")) void act(button);
  });
  card.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || !isTag(event.target, "input")) return;
    event.preventDefault();
    void act(event.target, "typed");
  });
}

/** Draws a card or a prompt from its data. A message is drawn many times and in several places, so this writes nothing. */
export async function drawCard(message: ChatMessage.Implementation, content: Element): Promise<void> {
  const { renderTemplate } = foundry.applications.handlebars;
  const drawing = orRefusal(() => {
    const subject = subjectOf(message);
    return subject && { subject, view: cardView(subject, placeIn(message).open) };
  });
  if (!drawing || !message.id) return;
  if (drawing instanceof Refusal) {
    content.innerHTML = await renderTemplate(template("chat/unreadable"), { cause: say(drawing.phrase) });
    return;
  }
  const scrollToEnd = holdLogsAtEnd(placesOf(message.id));
  watch(message.id, drawing.subject, content, drawCard);
  content.innerHTML = await renderTemplate(template("chat/card"), drawing.view);
  const card = content.querySelector<HTMLElement>(".shields-card");
  if (!card) return;
  scrollToEnd();
  listen(card, message, drawing.subject);
  shareKeys(card);
  keepPlace(message, card, () => void drawCard(message, content));
}
