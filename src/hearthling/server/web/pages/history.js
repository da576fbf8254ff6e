import { api, get, query } from "../api.js";
import { asking, button, fill, h, input, moment, notify, quiet, tick } from "../dom.js";
import { review } from "./review.js";

const PAGE = 30;

export async function history({ person }) {
  const list = h("div", { class: "stack" });
  const more = button("Show older", () => load());
  let [missed, before] = [false, null];

  async function load() {
    const page = await get(`history?${query({ missed, before, limit: PAGE })}`);
    if (!before) fill(list, !page.length && quiet(missed ? "It has understood everything." : "Nothing has been asked yet."));
    list.append(...page.map((turn) => entry(turn, person)));
    [before, more.hidden] = [page.at(-1)?.id, page.length < PAGE];
  }

  await load();
  const only = tick("Only what it did not understand", { onchange: (event) => (([missed, before] = [event.target.checked, null]), load()) });
  return [only, list, more];
}

function entry(turn, person) {
  return h(
    "article",
    { class: "card" },
    quiet(`${turn.who} · ${moment(turn.at)}`),
    h("h2", { class: "said" }, turn.text),
    h("p", {}, turn.reply),
    turn.changed.length > 0 && h("p", { class: "changed" }, `Changed: ${turn.changed.join(", ")}`),
    timings(Object.entries(turn.milliseconds)),
    h("details", {}, h("summary", {}, "Why?"), h("p", {}, turn.why)),
    review(() => turn.id),
    !turn.understood && button("Teach it", () => teach(turn.text, person)),
  );
}

function timings(stages) {
  const shown = (time) => `${time < 10 ? time.toFixed(1) : Math.round(time)} ms`;
  const total = stages.reduce((sum, [, time]) => sum + time, 0) || 1;
  const bars = stages.map(([stage, time]) => {
    const bar = h("span", { "data-stage": stage });
    bar.style.flexGrow = (100 * time) / total;
    return bar;
  });
  const key = stages.map(([stage, time]) => h("li", {}, h("span", { "data-stage": stage }), `${stage} ${shown(time)}`));
  return [h("div", { class: "bar", "aria-hidden": "true" }, bars), h("ul", { class: "key", "aria-label": "Timings" }, key)];
}

export function teach(phrase, person, then = () => {}) {
  async function submit(values) {
    const answer = await api("POST", "me/phrases", { ...values, shared: Boolean(values.shared) });
    if (!answer.acted) throw new Error(answer.reply);
    notify(answer.reply);
    await then();
  }
  const meaning = input("It means", "meaning", { placeholder: "dim the lounge and close the blinds", maxlength: 700 });
  asking("Teach a phrase", "Teach", submit, input("When I say", "phrase", { value: phrase, maxlength: 200 }), meaning, person.admin && tick("For the whole household", { name: "shared" }));
}
