import { api, conversation, query } from "../api.js";
import { button, capital, card, confirmed, fill, h, notify, quiet } from "../dom.js";
import { live } from "../live.js";
import { deviceCard } from "./device.js";

const MOST_CARDS = 300;
const say = (text, question) => api("POST", "command", { text, question, conversation_id: conversation });
const undo = async () => notify((await settled(await say("undo that", ""), "Yes")).reply);

/** The server's question is answered here or nowhere: no other page shows it, so no other page's yes counts. */
async function settled(answer, yes) {
  return answer.question ? say((await confirmed(answer.reply, yes)) ? "yes" : "no", answer.question) : answer;
}

async function report(first, verb = "Yes") {
  const answer = await settled(first, verb);
  notify(answer.reply, { action: answer.acted && { label: "Undo", run: undo } });
}

export function home({ leaving }) {
  const search = h("input", { type: "search", "aria-label": "Find a device or a room", placeholder: "Find a device or a room", oninput: showRooms });
  const [rooms, timers] = [h("fieldset", { class: "rooms" }), h("div")];
  let cards = new Map();

  function showRooms() {
    const wanted = search.value.trim().toLowerCase();
    const names = new Map([...live.areas.map(({ id, name }) => [id, name]), [null, "Elsewhere"]]);
    const fits = (device) => (wanted ? `${device.name} ${names.get(device.area)}`.toLowerCase().includes(wanted) : !device.auxiliary);
    const found = [...live.devices.values()].filter(fits).sort((a, b) => Number(!a.ops.length) - Number(!b.ops.length));
    const shown = found.slice(0, MOST_CARDS);
    cards = new Map(shown.map((device) => [device.id, cards.get(device.id) ?? deviceCard(device, report)]));
    shown.forEach((device) => cards.get(device.id).show(device));
    const focused = document.activeElement;
    const sections = [...names].map(([id, name]) => {
      const here = shown.filter((device) => device.area === id).map((device) => cards.get(device.id));
      return here.length > 0 && h("section", { "aria-label": name }, h("h2", {}, name), h("div", { class: "grid" }, here));
    });
    const none = wanted ? "Nothing is called that." : live.loaded ? "There is nothing here that you may use. An admin can change that." : "Loading…";
    fill(rooms, sections, !found.length && quiet(none), found.length > MOST_CARDS && quiet(`${found.length - MOST_CARDS} more: search to find them.`));
    if (rooms.contains(focused)) focused.focus();
  }

  function showTimers() {
    fill(timers, live.timers.length > 0 && card("Timers", h("ul", { class: "rows" }, live.timers.map(timerRow))));
  }

  const listeners = {
    house: showRooms,
    timers: showTimers,
    stale: () => (rooms.disabled = live.stale),
    device: (event) => event && cards.get(event.detail.id)?.show(event.detail),
  };
  for (const [name, listener] of Object.entries(listeners)) {
    live.addEventListener(name, listener, { signal: leaving });
    listener();
  }
  const ticking = setInterval(() => timers.querySelectorAll("[role=timer]").forEach((clock) => clock.tick()), 1000);
  leaving.addEventListener("abort", () => clearInterval(ticking));
  return [h("div", { class: "row wide" }, search, button("Undo", undo)), timers, rooms];
}

function timerRow(timer) {
  const clock = h("span", { role: "timer", class: "quiet" });
  clock.tick = () => fill(clock, timer.paused_with ? `paused with ${length(timer.paused_with)} left` : timer.timing || length(timer.due - Date.now() / 1000));
  clock.tick();
  const cancel = async () => report(await api("DELETE", `timers/${timer.id}?${query({ conversation_id: conversation })}`));
  return h("li", {}, h("span", {}, capital(timer.title), " ", clock), button("Cancel", cancel, { "aria-label": `Cancel ${timer.title}` }));
}

function length(seconds) {
  const left = Math.max(0, Math.round(seconds));
  const [hours, minutes] = [Math.floor(left / 3600), Math.floor(left / 60) % 60];
  return `${hours ? `${hours}:${String(minutes).padStart(2, "0")}` : minutes}:${String(left % 60).padStart(2, "0")}`;
}
