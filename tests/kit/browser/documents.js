const cutOff = (page) => all(page, "html, table, pre").filter((drawn) => drawn.scrollWidth > drawn.clientWidth + 1)
  .map((drawn) => drawn.textContent.slice(0, 60));

test("the site has pages", "site/all.txt", (page, width) => {
  const names = page.body.textContent.trim().split("\n");
  expect(names.includes("index.html"), true);
  for (const name of width === 1280 ? names : []) {
    test("nothing is cut off", `site/${name}`, (page, width) => width === 1280 && expect(cutOff(page), []));
  }
});

test("students can be sorted, found and opened", "out/report.html", (page) => {
  const enter = (id, value) => Object.assign(page.getElementById(id), { value }).dispatchEvent(new Event("input", { bubbles: true }));
  const shown = () => all(page, "details[data-name]:not([hidden])").sort((a, b) => box(a).top - box(b).top);
  enter("by:order", "lowest");
  expect(shown().map(({ dataset }) => dataset.name), ["bo", "cy <b>", "di", "idle", "ada"]);
  enter("by:search", "AD");
  expect(shown().map(({ dataset }) => dataset.name), ["ada"]);
  shown()[0].querySelector("summary").click();
  expect([box(shown()[0].querySelector("pre")).height > 0, page.documentElement.scrollWidth <= page.defaultView.innerWidth], [true, true]);
});

test("marks are quick to make, outlast a reload and are saved", "out/report.html", async (page) => {
  const frame = page.defaultView.frameElement;
  const after = (target, event, act) => new Promise((done) => (target.addEventListener(event, () => setTimeout(done), { once: true }), act()));
  const reload = async () => (await after(frame, "load", () => page.location.reload()), (page = frame.contentDocument));
  const type = (name, value) => (page.querySelector(`article:not([hidden]) [name=${name}]`).value = value);
  const progress = () => page.getElementById("by:progress").textContent;
  page.defaultView.localStorage.clear();
  await reload();
  await after(page.defaultView, "hashchange", () => page.getElementById("by:marking").click());
  expect([progress(), inView(page, "article h2"), page.activeElement.name], ["1 of 3: 3 to mark, 0 to save", ["bo, 02_count_pair_less"], "set"]);
  press(page, "Enter");
  expect([all(page, "article pre b, article h2 b"), page.documentElement.scrollWidth <= page.defaultView.innerWidth], [[], true]);
  for (const wrong of ["5.01", "-1", "", "2x"]) type("set", wrong), press(page, "Enter");
  expect(progress(), "2 of 3: 2 to mark, 1 to save");
  type("set", "2,5"), type("comment", '=1, "nearly";-) <b>'), press(page, "Enter");
  await reload();
  expect([progress(), all(page, "[name=set]")[1].value], ["3 of 3: 1 to mark, 2 to save", "2.5"]);
  let saved;
  page.defaultView.URL.createObjectURL = (file) => (saved = file);
  page.defaultView.HTMLAnchorElement.prototype.click = () => {};
  page.getElementById("by:save").click();
  console.log(`SAVED ${btoa(await saved.text())}`);
  await after(page.defaultView, "hashchange", () => page.defaultView.history.back());
  expect(inView(page, "[id='by:marking']"), ["Mark the estimates and the zeros: 1 to mark, 0 to save"]);
});

test("after Back, the list agrees with its controls", "out/report.html", async (page) => {
  const frame = page.defaultView.frameElement;
  const go = (act) => new Promise((done) => ((frame.onload = () => setTimeout(done, 100)), setTimeout(act, 100)));
  Object.assign(page.getElementById("by:search"), { value: "ada" }).dispatchEvent(new Event("input", { bubbles: true }));
  await go(() => (page.location.href = new URL("../site/index.html", page.URL)));
  await go(() => frame.contentWindow.history.back());
  page = frame.contentDocument;
  expect(all(page, "details[data-name]:not([hidden])").length, page.getElementById("by:search").value === "ada" ? 1 : 5);
});
