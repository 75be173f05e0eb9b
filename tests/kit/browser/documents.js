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
  expect(shown().map(({ dataset }) => dataset.name), ["bo", "ada"]);
  enter("by:search", "AD");
  expect(shown().map(({ dataset }) => dataset.name), ["ada"]);
  shown()[0].querySelector("summary").click();
  expect([box(shown()[0].querySelector("pre")).height > 0, page.documentElement.scrollWidth <= page.defaultView.innerWidth], [true, true]);
});
