const steps = (page) => Array.from({ length: Number(page.querySelector("#slider").max) });

for (const [name, index, label] of [
  ["index", "9", "past the end: j = 9"], ["before", "-1", "before the start"], ["member", "3", "past the end: index 3"],
  ["small", undefined, "past the end"], ["twice", undefined, "freed a second time"],
]) {
  test("a fault is marked, in view with its line and the buttons", `${name}.html`, (page) => {
    press(page, "End");
    expect(inView(page, ".label.fault"), [label]);
    expect(page.querySelector(".label.fault").closest("tr")?.firstChild.textContent, index);
    expect([inView(page, "#code .stopped").length, inView(page, "nav button").length], [1, 5]);
  });
}

test("a stray pointer's arrow ends at the slot outside", "before.html", (page) => {
  press(page, "End");
  const head = box(page.querySelector("#arrows .fault .head")), slot = box(page.querySelector(".outside.fault"));
  expect(slot.top <= head.top && head.bottom <= slot.bottom, true);
});

test("nothing is red in a right answer", "right.html", (page) => {
  const labels = steps(page).flatMap(() => {
    press(page, "ArrowRight");
    expect(all(page, ".fault").length, 0);
    return inView(page, ".label");
  });
  expect(labels, ["the end"]);
});

test("a list is a chain, its leak is marked, and the last print is shown", "chain.html", (page) => {
  press(page, "End");
  const nodes = all(page, ".lost.fault").map(box).reverse(), prints = page.querySelector("#prints");
  expect(nodes.filter((node, i) => i > 0 && node.left === nodes[0].left && node.top > nodes[i - 1].bottom).length, 11);
  expect(inView(page, ".lost.fault h3").length > 0, true);
  expect([prints.scrollTop > 0, prints.scrollHeight - prints.scrollTop - prints.clientHeight < 2], [true, true]);
});

test("what changed is in view, in plain words", "build/trace/06.html", (page) => {
  const captions = steps(page).flatMap(() => {
    press(page, "ArrowRight");
    expect(inView(page, "#memory :is(.changed, .fresh)").length > 0, all(page, "#memory :is(.changed, .fresh)").length > 0);
    return inView(page, "#caption code");
  });
  expect(captions.filter((words) => /freed|<|at \?/.test(words)), ["living", "counts", "touched"].map((name) => `the list ${name} is freed`));
  expect(all(page, "#stale"), []);
});

test("a page from before a compile error says so", "build/trace/01.html", (page) => expect(inView(page, "#stale").length, 1));
