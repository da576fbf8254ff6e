import { conversation, lines } from "../api.js";
import { button, field, fill, h, notify, quiet, select, tick } from "../dom.js";
import { live } from "../live.js";
import { holdToSpeak } from "../microphone.js";
import { hush, speak } from "../sound.js";
import { review, turnAt } from "./review.js";

const MOST_SHOWN = 200;
const log = h("div", { class: "log", role: "log", "aria-label": "Conversation" }); // it outlives a visit to another page
const NONE = "none";
let question = NONE; // the one that the log ends with

export function talk({ health, leaving }) {
  const text = h("input", { "aria-label": "Say something", placeholder: "Say something", maxlength: 1000, autocomplete: "off", enterkeyhint: "send" });
  const room = h("span");
  const aloud = () => health.voice && localStorage.aloud === "yes";
  const area = () => room.querySelector("select").value || null;
  const speaker = () => ({ area: area(), question, conversation_id: conversation });

  function showRooms() {
    const rooms = [["", "Nowhere special"], ...live.areas.map(({ id, name }) => [id, name])];
    fill(room, field("I am in", select(rooms, localStorage.room, { onchange: () => (localStorage.room = area() ?? "") })));
  }

  async function onsubmit(event) {
    event.preventDefault();
    const said = text.value.trim();
    if (!said) return;
    text.value = "";
    const reply = lines("talk", { text: said, ...speaker() });
    if (!(await exchange(said, reply, aloud(), health))) text.value ||= said;
  }

  const spoken = (reply) => exchange("…", reply, true, health);
  showRooms();
  live.addEventListener("house", showRooms, { signal: leaving });
  const reading = tick("Read replies aloud", { checked: aloud(), onchange: (event) => (localStorage.aloud = event.target.checked ? "yes" : "") });
  return [
    h("div", { class: "row options" }, room, health.voice && reading),
    log,
    quiet("Try “which lights are on?” or “set a timer for ten minutes”."),
    h("form", { class: "composer", onsubmit }, text, h("button", { class: "primary" }, "Send"), health.voice && holdToSpeak(speaker, spoken, leaving)),
  ];
}

async function exchange(words, reply, aloud, health) {
  hush();
  question = NONE;
  const said = h("p", {}, words);
  const answer = h("p");
  const bubble = h("div", { class: "bubble theirs" }, h("span", { class: "unseen" }, "Hearthling: "), answer);
  log.append(h("div", { class: "bubble mine" }, h("span", { class: "unseen" }, "You: "), said), bubble);
  while (log.children.length > MOST_SHOWN) log.firstChild.remove();
  try {
    for await (const line of reply) {
      if (line.error) throw new Error(line.error);
      if ("transcript" in line) fill(said, line.transcript || "(nothing)");
      if (line.sentence) answer.append(`${line.sentence} `);
      if (line.sentence && aloud) speak(line.sentence).catch((error) => notify(error.message, { fault: true }));
      if ("reply" in line) {
        question = line.question ?? NONE;
        if (!answer.textContent) fill(answer, line.reply);
        bubble.append(...extras(line, health));
      }
      bubble.scrollIntoView({ block: "nearest" });
    }
    return true;
  } catch (error) {
    answer.append(error.message);
    bubble.classList.add("fault");
    return false;
  }
}

function extras(line, health) {
  const reason = h("p", { class: "reason", hidden: true }, line.why);
  const why = button("Why?", () => (why.ariaExpanded = String(!(reason.hidden = !reason.hidden))), { "aria-expanded": "false" });
  const play = button("Play", () => (hush(), speak(line.reply)));
  return [h("div", { class: "row small" }, health.voice && play, why), reason, ...(line.at ? [review(() => turnAt(line.at))] : [])];
}
