// Signs in, then shows the page that the address names.

import { get, signedOut } from "./api.js";
import { fill, h } from "./dom.js";
import { connect } from "./live.js";
import { admin } from "./pages/admin.js";
import { firstRun, signIn } from "./pages/entry.js";
import { history } from "./pages/history.js";
import { home } from "./pages/home.js";
import { me } from "./pages/me.js";
import { talk } from "./pages/talk.js";
import { tools } from "./pages/tools.js";

const PAGES = { talk: ["Talk", talk], home: ["Home", home], history: ["History", history], tools: ["Tools", tools], me: ["Me", me], admin: ["Admin", admin] };
const main = document.querySelector("main");
let leaving = new AbortController();

async function show(title, build, context) {
  leaving.abort();
  const { signal } = (leaving = new AbortController());
  const content = await Promise.resolve(build({ ...context, leaving: signal })).catch((error) =>
    h("p", { class: "fault-text", role: "alert" }, error.message),
  );
  if (signal.aborted) return;
  const heading = h("h1", { tabindex: -1 }, title);
  document.title = `${title} · Hearthling`;
  fill(main, heading, content);
  heading.focus();
}

function route(person, health) {
  const offered = Object.keys(PAGES).filter((key) => key !== "admin" || person.admin);
  const [asked, ...path] = location.hash.slice(1).split("/");
  const current = offered.includes(asked) ? asked : "talk";
  const links = offered.map((key) => h("a", { href: `#${key}`, "aria-current": key === current && "page" }, PAGES[key][0]));
  fill(document.querySelector("nav"), links);
  main.className = current;
  return show(...PAGES[current], { person, health, path });
}

async function begin() {
  const health = await get("health");
  const person = await get("me").catch((error) => (error.status === 401 ? null : Promise.reject(error)));
  main.className = "entry";
  if (!person) return health.first_run ? show("Welcome", firstRun) : show("Sign in", signIn);
  signedOut.addEventListener("now", () => location.reload());
  addEventListener("hashchange", () => route(person, health));
  connect();
  return route(person, health);
}

begin().catch((error) => fill(document.getElementById("problem"), error.message));
