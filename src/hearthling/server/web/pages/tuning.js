import { api, get } from "../api.js";
import { button, card, confirmed, fill, guarded, h, quiet } from "../dom.js";

const PATH = "admin/tuning";
const POLL_MS = 3000;

export async function tuning({ leaving }) {
  const page = h("div", { class: "stack" });
  const progress = h("pre", { class: "progress", role: "log", "aria-label": "Progress", tabindex: 0 });
  let [timer, shown] = [];

  function show({ progress: lines, ...state }) {
    fill(progress, lines.join("\n")).hidden = !lines.length;
    progress.scrollTop = progress.scrollHeight;
    clearTimeout(timer);
    if (state.running && !leaving.aborted) timer = setTimeout(guarded(async () => show(await get(PATH))), POLL_MS);
    if (shown === (shown = JSON.stringify(state))) return;
    const go = state.running ? button("Stop", async () => show(await api("DELETE", PATH))) : button("Tune a planner", () => start());
    const about = quiet(`It learns this house's tools, and the ${state.approved} examples that people approved.`);
    fill(page, card("Tuning", about, progress, h("div", { class: "row" }, go)), state.models.toReversed().map((each) => model(each, state.running)));
  }

  async function start(like) {
    if (await confirmed("Tuning keeps this machine busy for half an hour or so, and may download a base model.", "Start")) show(await api("POST", PATH, { like }));
  }

  function model({ name, base, made, is_planner, scores, changes }, running) {
    const share = (part, whole) => `${Math.round((100 * part) / (whole || 1))}%`;
    const scored = scores && `Routing ${share(scores.routed, scores.examples)}, wholly right calls ${share(scores.calls_right, scores.with_calls)}, wrong actions ${scores.wrong_actions}.`;
    const back = button("Go back to the planner before", async () => show(await api("POST", `${PATH}/rollback`)));
    return card(
      name,
      quiet(`${base}, ${made.slice(0, 10)}`),
      is_planner && h("p", { class: "changed" }, "It is the planner."),
      h("p", {}, scored || "It has not been validated."),
      changes.length > 0 && h("p", { class: "fault-text" }, `Since it was tuned: ${changes.join(", ")}.`),
      !running && h("div", { class: "row" }, button("Retrain", () => start(name)), is_planner && back),
    );
  }

  show(await get(PATH));
  return page;
}

/** For the settings page. */
export async function outgrown() {
  const planner = (await get(PATH)).models.find((each) => each.is_planner && each.changes.length);
  return planner && card("The tools have changed", h("p", {}, `Since ${planner.name} was tuned: ${planner.changes.join(", ")}.`), h("a", { href: "#admin/tuning" }, "Retrain it"));
}
