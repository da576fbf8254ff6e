import { api, get } from "../api.js";
import { asking, button, capital, card, confirmed, fill, form, h, input, listing, notify, quiet, tick, words } from "../dom.js";
import { newPassword } from "./entry.js";
import { tokenRow } from "./me.js";
import { toolName } from "./tools.js";

const ANY = "*";
const MOST_PREVIEWED = 100;
const pageOf = (name) => `#admin/people/${encodeURIComponent(name)}`;
const pathOf = (name) => `admin/people/${encodeURIComponent(name)}`;

export async function people({ path: [asked] }) {
  const everybody = await get("admin/people");
  const chosen = everybody.find(({ name }) => encodeURIComponent(name) === asked);
  if (chosen) return [await account(chosen), !chosen.admin && (await Promise.all([grants(chosen), toolGrants(chosen)]))];

  async function add(values) {
    const { name } = await api("POST", "admin/people", { ...values, admin: Boolean(values.admin) });
    location.hash = pageOf(name);
  }

  const role = (person) => (person.admin ? "admin" : `${person.grants.length || "no"} grant${person.grants.length === 1 ? "" : "s"}`);
  const rows = everybody.map((person) => h("li", {}, h("a", { href: pageOf(person.name) }, person.name), h("span", { class: "badge" }, role(person))));
  const fields = [input("Name", "name", { autocomplete: "off", maxlength: 40 }), newPassword(), tick("Admin, who may do everything", { name: "admin" })];
  return [card("People", h("ul", { class: "rows" }, rows)), card("Add a person", form("Add", add, fields))];
}

async function account(person) {
  if (person.household) return card(person.name, quiet("Room microphones and satellites act with these grants, for anybody in earshot."));
  const path = pathOf(person.name);
  const held = async () => (await get("admin/people")).find(({ name }) => name === person.name).tokens;
  const setPassword = async (values) => (await api("PATCH", path, values), notify("The password is changed."));
  const setAdmin = async () => (await api("PATCH", path, { admin: !person.admin }), location.reload());

  async function remove() {
    if (!(await confirmed(`Remove ${person.name}, with their memory, history and timers?`, "Remove"))) return;
    await api("DELETE", path);
    location.hash = "#admin/people";
  }

  const actions = [
    button("Set a password", () => asking(`A new password for ${person.name}`, "Set", setPassword, newPassword())),
    button(person.admin ? "No longer an admin" : "Make an admin", setAdmin),
    button("Remove", remove),
  ];
  const tokens = await listing(held, tokenRow(`${path}/tokens`), "No tokens.");
  return card(person.name, person.admin && quiet("An admin may do everything."), h("div", { class: "row" }, actions), tokens);
}

async function toolGrants(person) {
  const toolsets = (await get("tools")).filter((toolset) => !toolset.for_everybody);
  const ticks = toolsets.map((toolset) => tick(`${toolName(toolset)}${toolset.on ? "" : " (switched off)"}`, { name: toolset.name, checked: person.tools.includes(toolset.name) }));
  const save = async (values) => (await api("PUT", `${pathOf(person.name)}/tools`, { tools: Object.keys(values) }), notify("The tools are saved."));
  return card("Tools", form("Save tools", save, h("div", {}, ticks)));
}

async function grants(person) {
  const { areas, devices } = await get("admin/catalogue");
  const domains = [ANY, ...[...new Set([...devices, ...person.grants].map(({ domain }) => domain))].filter((domain) => domain !== ANY).sort()];
  const places = new Map([...person.grants.map(({ area }) => [area, area]), ...areas.map(({ id, name }) => [id, name])]);
  places.delete(ANY);
  const columns = [[ANY, "Anywhere"], ...[...places].sort(([, a], [, b]) => a.localeCompare(b))];
  const kindName = (domain) => (domain === ANY ? "Everything" : capital(words(domain)));
  const boxes = [];
  const chosen = () => boxes.filter((box) => box.checked).map((box) => box.grant);
  const preview = h("div", { role: "status", "aria-label": "Preview" });
  let asked = 0;

  async function showPreview() {
    const [own, held] = [++asked, chosen()];
    for (const { grant, parentElement: label } of boxes) {
      const covered = held.some(({ domain, area }) => [ANY, grant.domain].includes(domain) && [ANY, grant.area].includes(area));
      label.classList.toggle("covered", covered);
    }
    const reached = (await api("POST", "admin/grants/preview", { grants: held })).devices;
    const badges = reached.slice(0, MOST_PREVIEWED).map(({ name, way_in }) => h("li", { class: way_in ? "badge grave" : "badge" }, name, way_in && " (a way in)"));
    if (own === asked) fill(preview, h("h3", {}, `${person.name} can reach ${reached.length} of ${devices.length}`), h("ul", { class: "row small" }, badges));
  }

  function cell(domain, [area, place]) {
    const checked = person.grants.some((grant) => grant.domain === domain && grant.area === area);
    const box = h("input", { type: "checkbox", checked, "aria-label": `${kindName(domain)} in ${place}`, onchange: showPreview });
    boxes.push(Object.assign(box, { grant: { domain, area } }));
    return h("td", {}, h("label", {}, box));
  }

  const head = h("tr", {}, h("td"), columns.map(([, name]) => h("th", { scope: "col" }, name)));
  const rows = domains.map((domain) => h("tr", {}, h("th", { scope: "row" }, kindName(domain)), columns.map((column) => cell(domain, column))));
  const table = h("div", { class: "scroller" }, h("table", { class: "grants" }, h("thead", {}, head), h("tbody", {}, rows)));
  await showPreview();
  const save = async () => (await api("PUT", `${pathOf(person.name)}/grants`, { grants: chosen() }), notify("The grants are saved, and hold at once."));
  const note = quiet("A device with no area needs Anywhere. A scene or a script does all that it is set up to do.");
  return card("Grants", note, form("Save grants", save, table, preview));
}
