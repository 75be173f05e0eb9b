// The marking view. Each mark is kept in the browser as soon as it is made, and
// all are saved as rows of adjustments.
const view = byId("view");
const cases = [...view.querySelectorAll("article")].sort((a, b) => names.compare(a.dataset.step, b.dataset.step));
const field = (one, name) => one.querySelector(`[name=${name}]`);
const prefix = `mark ${location.pathname} `;
const keyOf = ({ student, step, work }) => `${prefix}${student} ${step} ${work}`;
let store = {}, at = 0;
try {
  store = localStorage ?? store;
} catch {
  // The browser keeps nothing, so the marks last only as long as the page.
}
const markOf = (one) => JSON.parse(store[keyOf(one.dataset)] ?? "null");
const isMarked = (one) => one.dataset.marked >= 0 || markOf(one) !== null;
const keep = (mark) => (store[keyOf(mark)] = JSON.stringify(mark));
const marks = () => Object.keys(store).filter((key) => key.startsWith(prefix)).map((key) => JSON.parse(store[key]));
const unsaved = () => marks().filter((mark) => !mark.isSaved).length;

function show(index) {
  const left = cases.filter((one) => !isMarked(one)).length;
  const state = `${left} to mark, ${unsaved()} to save`;
  at = (index + cases.length) % cases.length;
  cases.forEach((one, i) => (one.hidden = i !== at));
  byId("marking").textContent = `Mark the estimates and the zeros: ${state}`;
  byId("progress").textContent = `${at + 1} of ${cases.length}${isMarked(cases[at]) ? " (marked)" : ""}: ${state}`;
  if (view.hidden) return;
  scrollTo(0, 0);
  field(cases[at], "set").focus();
  field(cases[at], "set").select();
}

function accept() {
  const one = cases[at], { student, step, work, most } = one.dataset;
  const set = field(one, "set").value.trim().replace(",", ".");
  const isValid = /^(\d+|\d*\.\d\d?)$/.test(set) && Number(set) <= Number(most);
  field(one, "set").setCustomValidity(isValid ? "" : `Give a number from 0 to ${most}.`);
  if (!field(one, "set").reportValidity()) return;
  const mark = { student, step, set, comment: field(one, "comment").value, work };
  // It must outdate the mark that it replaces, whatever the clocks say.
  const before = Math.max(one.dataset.marked, markOf(one)?.marked ?? 0);
  keep({ ...mark, marked: Math.max(Math.floor(Date.now() / 1000), before + 1) });
  const next = [...cases.slice(at), ...cases].find((other) => !isMarked(other));
  show(next ? cases.indexOf(next) : at);
  if (!next) byId("save").focus();
}

// No two files get the same name, so that none takes another's place in OUT.
function save() {
  const cell = (words) => `"${words.replace(/(^|;)(?=\s*[=+\-@'])/g, "$1'").replaceAll('"', '""')}"`;
  const lines = marks().map(({ student, step, set, comment, work, marked }) =>
    [student, step, set, comment, work, new Date(1000 * marked).toISOString()].map(cell) + "\n");
  const file = new Blob(["\ufeffstudent,step,set,comment,work,marked\n", ...lines.sort()], { type: "text/csv" });
  const download = `marks-${new Date().toISOString().replace(/[:.]/g, "")}.csv`;
  Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download }).click();
  marks().forEach((mark) => keep({ ...mark, isSaved: true }));
  show(at);
}

// The view has an address, so a reload stays in it and Back leaves it.
function followAddress() {
  view.hidden = location.hash !== "#to:mark";
  show(at);
}

if (cases.length > 0) {
  for (const one of cases) {
    const mark = markOf(one);
    for (const name of mark?.marked > one.dataset.marked ? ["set", "comment"] : []) field(one, name).value = mark[name];
    one.querySelector("button").onclick = accept;
  }
  byId("previous").onclick = () => show(at - 1);
  byId("next").onclick = () => show(at + 1);
  byId("save").onclick = save;
  document.addEventListener("keydown", (event) => {
    if (view.hidden || event.key !== "Enter" || event.isComposing) return;
    if (event.target.matches?.("a, button, summary") && !event.repeat) return;
    event.preventDefault();
    if (!event.repeat) accept();
  });
  addEventListener("beforeunload", (event) => store.getItem || unsaved() === 0 || event.preventDefault());
  addEventListener("hashchange", followAddress);
  byId("marking").hidden = false;
  at = Math.max(0, cases.findIndex((one) => !isMarked(one)));
  followAddress();
}
