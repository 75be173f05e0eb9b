// Finds, sorts and filters the students of report.html. It only moves and hides
// rows, and never turns a student's text into markup.
"use strict";
const byId = (id) => document.getElementById(`by:${id}`);
const list = byId("list");
const rows = [...list.children];
const plain = (words) =>
  words.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
const names = new Intl.Collator(undefined, { numeric: true });
const byName = (a, b) => names.compare(a.dataset.name, b.dataset.name);
const byNumber = (key, sign) => (a, b) =>
  sign * (a.dataset[key] - b.dataset[key]) || byName(a, b);
const orders = {
  name: byName,
  lowest: byNumber("total", 1),
  highest: byNumber("total", -1),
  latest: byNumber("days", -1),
  section: (a, b) =>
    names.compare(a.dataset.section, b.dataset.section) || byName(a, b),
};

function filter() {
  const wanted = byId("search").value.trim();
  const words = plain(wanted).split(/\s+/);
  const phrase = wanted.toLowerCase();
  const isDeep = byId("deep").checked;
  const section = byId("section");
  const tag = byId("tag").value;
  let shown = 0;
  for (const row of rows) {
    row.heading ??= plain(row.firstChild.textContent);
    const fits =
      (section.selectedIndex === 0 || row.dataset.section === section.value) &&
      (tag === "" || row.dataset.tags.split(" ").includes(tag)) &&
      (words.every((word) => row.heading.includes(word)) ||
        (isDeep && (row.all ??= row.textContent.toLowerCase()).includes(phrase)));
    row.hidden = !fits;
    shown += fits;
  }
  byId("count").textContent = `${shown} of ${rows.length}`;
}

// Moving thousands of rows is slow, so they only get a place in the layout.
function sort() {
  rows.sort(orders[byId("order").value]);
  rows.forEach((row, place) => (row.style.order = place));
}

byId("controls").addEventListener("input", ({ target }) => {
  (target === byId("order") ? sort : filter)();
  const above = byId("controls").offsetHeight - list.getBoundingClientRect().top;
  scrollBy(0, -Math.max(above, 0));
});
byId("controls").hidden = false;

function followControls() {
  sort();
  filter();
}
followControls();
// After Back, a browser refills the controls late, and with no "input" event.
addEventListener("pageshow", () => setTimeout(followControls));
