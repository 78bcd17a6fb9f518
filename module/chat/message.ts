import { migrateOnLoad } from "../data/format.ts";
import { drawCheck } from "./check.ts";
import { drawCard } from "./draw.ts";
import { CardModel } from "../data/card.ts";
import { CheckModel } from "../data/check.ts";
import { pressEnded } from "../foundry/gestures.ts";
import { drawHomecoming } from "./homecoming.ts";

export class ShieldsMessage<Type extends ChatMessage.SubType = ChatMessage.SubType> extends ChatMessage<Type> {
  static override migrateData(source: Record<string, unknown>) {
    migrateOnLoad(source);
    return super.migrateData(source);
  }

  override async renderHTML(options?: ChatMessage.RenderHTMLOptions): Promise<HTMLElement> {
    // A new message scrolls the log.
    await pressEnded();
    const element = await super.renderHTML(options);
    const content = element.querySelector(".message-content");
    if (!content) return element;
    if (this.isContentVisible) {
      await (this.system instanceof CheckModel ? drawCheck(this.system, content) : drawCard(this, content));
      drawHomecoming(this, content);
    } else if (this.system instanceof CardModel) {
      // Foundry shows outsiders a blank for each throw, and their number would tell a hit from a miss.
      for (const blank of [...content.children].slice(1)) blank.remove();
    }
    return element;
  }
}
