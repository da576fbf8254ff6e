import { api, get } from "../api.js";
import { asking, button, card, field, fill, form, h, input, notify, quiet, select, tick, words } from "../dom.js";
import { doors } from "./doors.js";
import { people } from "./people.js";
import { outgrown, tuning } from "./tuning.js";

const MOST_ROWS = 300;
const SECTIONS = { "": ["Settings", settings], people: ["People", people], doors: ["Doors", doors], catalogue: ["Catalogue", catalogue], tuning: ["Tuning", tuning] };

export async function admin({ path: [asked, ...rest], ...context }) {
  const current = Object.hasOwn(SECTIONS, asked) ? asked : "";
  const links = Object.entries(SECTIONS).map(([key, [label]]) => h("a", { href: `#admin/${key}`, "aria-current": key === current && "page" }, label));
  return [h("nav", { class: "tabs", "aria-label": "Admin" }, links), await SECTIONS[current][1]({ ...context, path: rest })];
}

async function settings() {
  const [status, options, warning] = await Promise.all([get("admin/status"), get("admin/settings"), outgrown().catch(() => null)]);
  return [warning, connection(status), choices(options)];
}

function connection(first) {
  const state = h("div", { role: "status" });
  let status;

  function show(now) {
    status = now;
    const fine = now.url ? `Connected to ${now.url}` : "Running on the demo home";
    fill(state, h("p", { class: now.connected ? "changed" : "fault-text" }, now.problem ?? fine), quiet(`${now.entities} entities in ${now.areas} areas`));
  }

  function connect() {
    const address = input("Address", "url", { value: status.url, placeholder: "homeassistant.local:8123", inputmode: "url", autocapitalize: "off" });
    const token = input("Long-lived access token", "token", { type: "password", autocomplete: "off" });
    const note = quiet("Make one in Home Assistant, under your profile's Security tab. It is never shown again.");
    asking("Connect Home Assistant", "Connect", async (values) => show(await api("PUT", "admin/connection", values)), address, token, note);
  }

  show(first);
  const resync = async () => (show(await api("POST", "admin/sync")), notify("The house has been read again."));
  return card("Home Assistant", state, h("div", { class: "row" }, button("Resync", resync), button("Set the address", connect)));
}

function choices(options) {
  async function save(values) {
    const wanted = Object.entries({ ...values, fallback: Boolean(values.fallback) });
    options = await api("PATCH", "admin/settings", Object.fromEntries(wanted.filter(([key, value]) => value !== options[key])));
    notify("Saved.");
  }
  const fields = [
    field("Persona", select(options.personas, options.persona, { name: "persona" })),
    input("Voice", "voice", { value: options.voice, list: "voices", required: false, placeholder: "The persona's own", autocapitalize: "off" }),
    h("datalist", { id: "voices" }, options.voices.map((value) => h("option", { value }))),
    field("Language model", select(options.models, options.model, { name: "model" })),
    tick("Ask the model about what is not understood", { name: "fallback", checked: options.fallback }),
  ];
  return card("Manner and model", form("Save", save, fields));
}

async function catalogue() {
  const [{ areas, devices }, found] = await Promise.all([get("admin/catalogue"), get("admin/doors")]);
  const reasonsIn = ({ ways_in }) => new Map(ways_in.map(({ id, reason }) => [id, reason]));
  let reasons = reasonsIn(found);
  const names = new Map(areas.map(({ id, name }) => [id, name]));
  const [body, count] = [h("tbody"), h("p", { class: "quiet", role: "status" })];
  const search = h("input", { type: "search", "aria-label": "Search the catalogue", placeholder: "Search", oninput: show });

  function show() {
    const wanted = search.value.trim().toLowerCase();
    const found = devices.filter(({ id, name, area }) => `${id} ${name} ${names.get(area) ?? ""}`.toLowerCase().includes(wanted));
    const row = (device) => {
      const cells = [names.get(device.area) ?? "None", words(device.state), marker(device)];
      return h("tr", {}, h("th", { scope: "row" }, device.name, h("code", {}, device.id)), cells.map((cell) => h("td", {}, cell)));
    };
    fill(body, found.slice(0, MOST_ROWS).map(row));
    fill(count, `Showing ${Math.min(found.length, MOST_ROWS)} of the ${devices.length} that Home Assistant exposes to Assist.`);
  }

  function marker({ id, name, ops, sliders, choices }) {
    async function onchange({ target }) {
      try {
        reasons = reasonsIn(await api("PUT", `admin/doors/marks/${encodeURIComponent(id)}`, { way_in: target.checked }));
      } finally {
        target.checked = reasons.has(id);
      }
    }
    const works = ops.length + Object.keys({ ...sliders, ...choices }).length > 0;
    const fixed = ["kind", "label", "member"].includes(reasons.get(id));
    return (works || fixed) && h("label", {}, h("input", { type: "checkbox", checked: reasons.has(id), disabled: fixed, "aria-label": `A way in: ${name}`, onchange }));
  }

  show();
  const head = h("thead", {}, h("tr", {}, ["Device", "Area", "State", "Way in"].map((name) => h("th", { scope: "col" }, name))));
  return card("Catalogue", search, count, h("table", { class: "catalogue" }, head, body));
}
