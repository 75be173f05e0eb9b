// The stack, the heap, and the arrows between them.

const LANE = 7, LANES = 4, MARGIN = 12 + LANE * LANES, COLUMN_GAP = 48, ROW_GAP = 14, TOP = 38, MOST_COLUMNS = 8;

const typeOf = (box) => (box.type?.replace("_Bool", "bool") ?? "block") + (box.count ? `[${box.count}]` : "");
const bytesOf = (box) => `${box.size} byte${box.size === 1 ? "" : "s"}`;

// The test's arrays are drawn beside the heap, since blocks there may point at them.
const isOnStack = (box) => box.kind === "variable" || (box.kind === "caller" && box.value && !box.value.items);

// `rows` gets the row of each box, by its id.
function drawStack(painter, moment, rows) {
  const drawFrame = (className, heading, remark, isIn) => {
    const drawn = moment.boxes.filter(isOnStack).filter(isIn).map((box) => {
      const hasMovedOn = moment.calls.length > 0 && !painter.targets.some(({ to }) => to === box.id);
      const name = element("th", "", (box.kind !== "caller" ? "" : hasMovedOn ? "was *" : "*") + box.name, element("span", "type", typeOf(box)));
      const row = element("tr", painter.fault.box === box.id ? "fault" : "", name, element("td", "", painter.draw(box)));
      return rows.set(box.id, row).get(box.id);
    });
    return className === "outer" && drawn.length === 0 ? ""
      : element("div", "frame " + className, element("h3", "", heading + " ", element("small", "", remark)), element("table", "", ...drawn));
  };
  const hasReturned = moment.kind === "return";
  return element("div", "",
    drawFrame("outer", "static", "outside any function", ({ kind, owner }) => kind === "variable" && owner === 0),
    drawFrame("outer", "the test", "which made the call", ({ kind }) => kind === "caller"),
    ...moment.calls.map(({ name, line, serial }) =>
      drawFrame(serial === moment.serial ? "current" : "", name, `line ${line}`, ({ owner }) => owner === serial)),
    hasReturned ? drawFrame("returned", moment.name, "has returned", ({ owner }) => owner === moment.serial) : "");
}

// `before` is the same box at the moment before, if it was there.
function drawBlock(painter, box, before, hasLeaked) {
  const origin = box.born ? `, from line ${box.born}` : "", ending = box.ended ? ` on line ${box.ended}` : "";
  const [heading, remark] = {
    heap: [typeOf(box), bytesOf(box) + origin],
    caller: [typeOf(box), "the test's, not on the heap"],
    unnamed: [typeOf(box), "not on the heap"],
    lost: [hasLeaked ? "leaked" : "nothing points here", `the block of “${box.name}”${origin}`],
    freed: [`freed${ending}`, `the block of “${box.name}”${origin}`],
    dead: [`${box.name} has ended`, "it was a local variable"],
  }[box.kind];
  const isAtFault = painter.fault.box === box.id;
  const block = element("div", "block " + box.kind, element("h3", "", heading, element("small", "", remark)), box.value ? painter.draw(box) : "");
  block.classList.toggle("fault", isAtFault || hasLeaked);
  block.classList.toggle("fresh", before !== undefined && before.kind !== box.kind);
  if (isAtFault && block.querySelector(".label.fault") === null) {
    block.append(element("span", "label fault", painter.fault.label));
  }
  return block;
}

// A block goes to the right of all that point at it, as far as cycles allow. The nodes of
// a linked list share a column.
function chooseColumns(blocks, pointers) {
  const columns = new Map();
  const visit = (id, column, path) => {
    if (blocks.has(id) && !path.includes(id) && column < MOST_COLUMNS && !(columns.get(id) >= column)) {
      columns.set(id, column);
      for (const { from, to, isChain, isBack } of pointers) {
        if (from === id && !isBack) {
          visit(to, isChain ? column : column + 1, [...path, id]);
        }
      }
    }
  };
  blocks.forEach((_, id) => visit(id, 0, []));
  return columns;
}

// Puts each block level with the first pointer to it, or at the first room below that,
// and each node of a linked list below the one before. One that is at fault comes first, as
// does one that has just been freed, which goes level with what the line changed.
function placeBlocks(stack, blocks, pointers, measure) {
  const links = new Map(pointers.filter(({ isChain, from }) => isChain && blocks.has(from)).map(({ from, to }) => [from, to]));
  pointers.forEach((pointer) => (pointer.isBack = links.get(pointer.to) === pointer.from && !pointer.isChain));
  const columns = chooseColumns(blocks, pointers), linked = new Set(links.values());
  const size = { width: measure(stack).right, height: measure(stack).bottom }, placed = new Set();
  const heightOf = (id) => Math.max(blocks.get(id).offsetHeight, ...pointers
    .filter(({ from, to }) => from === id && links.has(id) && columns.get(to) > columns.get(id)).map(({ to }) => blocks.get(to).offsetHeight));
  for (let column = 0; column < MOST_COLUMNS; column++) {
    const left = size.width + COLUMN_GAP, taken = [];
    const wishes = [...blocks].filter(([id]) => columns.get(id) === column).map(([id, block]) => {
      const sources = pointers.filter(({ from, to }) => to === id && (!blocks.has(from) || placed.has(from))).map(({ dot }) => dot);
      const isFresh = block.matches(".freed.fresh") && sources.length === 0, level = isFresh ? stack.querySelectorAll(".changed") : sources;
      const top = Math.max(TOP, Math.min(...[...level].map((drawn) => measure(drawn).top - 40)));
      return { id, top: top === Infinity ? TOP : top, turn: linked.has(id) ? 3 : block.matches(".lost") ? 2 : isFresh || block.matches(".fault") ? 0 : 1 };
    });
    for (const { id, top } of wishes.sort((a, b) => a.turn - b.turn || a.top - b.top)) {
      const chain = [];
      for (let node = id; columns.get(node) === column && !placed.has(node); node = links.get(node)) {
        placed.add(node);
        chain.push([blocks.get(node), heightOf(node) + (links.has(node) ? 2 : 1) * ROW_GAP]);
      }
      const height = chain.reduce((sum, [, room]) => sum + room, 0);
      let y = taken.sort((a, b) => a[0] - b[0]).reduce((at, [from, to]) => (at + height > from && at < to ? to : at), top);
      taken.push([y, y + height]);
      for (const [block, room] of chain) {
        block.style.cssText = `left: ${left}px; top: ${y}px`;
        y += room;
        size.width = Math.max(size.width, left + block.offsetWidth);
        size.height = Math.max(size.height, y);
      }
    }
  }
  return size;
}

// The head is at (x, y), and points `turn` degrees clockwise from the right.
function arrowOf(shaft, x, y, turn) {
  return shape("g", {},
    shape("path", { class: "shaft", d: shaft }),
    shape("path", { class: "head", d: `M${x},${y} l-7,-3.5 v7 z`, transform: `rotate(${turn} ${x} ${y})` }));
}

// From one variable to the whole of another: out under its own row, and along a
// lane to the left of the stack.
function drawLaneArrow(start, row, target, lane) {
  const BEND = 5;
  const x = (start.left + start.right) / 2, y = row.bottom + 2, endY = target.top + 9;
  const laneX = MARGIN - LANE * (1 + (lane % LANES)), way = endY < y ? -BEND : BEND;
  const shaft = `M${x},${start.bottom} V${y - BEND} q0,${BEND} ${-BEND},${BEND} H${laneX + BEND} q${-BEND},0 ${-BEND},${way}` +
    ` V${endY - way} q0,${way} ${BEND},${way} H${target.left - 9}`;
  return arrowOf(shaft, target.left - 2, endY, 0);
}

// From a node straight down to the next.
function drawLinkArrow(start, target) {
  const x = (start.left + start.right) / 2, endX = Math.min(x, target.right - 12), y = target.top;
  return arrowOf(`M${x},${start.bottom} C${x},${y - 10} ${endX},${y - 20} ${endX},${y - 7}`, endX, y, 90);
}

// Any other comes in from the left, unless its target is in the same column or
// further back: then it swings out and comes in from the right.
function drawArrow(start, target, holder) {
  const x = (start.left + start.right) / 2, y = (start.top + start.bottom) / 2;
  const isForward = holder.left > x;
  const endX = isForward ? target.left - 1 : target.right + 1;
  const endY = Math.min((target.top + target.bottom) / 2, target.top + 10);
  const swing = Math.max(x, endX) + 22 + Math.min(Math.abs(endY - y) / 8, 24);
  const [bendA, bendB] = isForward ? [x + (endX - x) * 0.6, endX - Math.min((endX - x) * 0.6, 50)] : [swing, swing];
  const back = isForward ? -7 : 7;
  return arrowOf(`M${x},${y} C${bendA},${y} ${bendB},${endY} ${endX + back},${endY}`, endX, endY, isForward ? 0 : 180);
}

function drawArrows(painter, rows, blocks, measure) {
  const lanes = [];
  return painter.pointers.map(({ from, dot, to, at, span, isChain }) => {
    const holder = blocks.get(to) ?? rows.get(to), box = painter.boxes.get(to);
    const isWhole = at === 0 && !box.value?.items && span >= box.size;
    const target = (isWhole ? undefined : painter.find(to, at, span)) ?? holder;
    const takesLane = at === 0 && rows.has(to) && !box.value.items && dot.closest("tr") === rows.get(from);
    const drop = blocks.has(from) ? measure(holder).top - measure(blocks.get(from)).bottom : -1;
    const isBelow = isChain && drop > 0 && holder.offsetLeft === blocks.get(from).offsetLeft;
    if (takesLane && !lanes.includes(to)) {
      lanes.push(to);
    }
    const arrow = takesLane ? drawLaneArrow(measure(dot), measure(rows.get(from)), measure(holder), lanes.indexOf(to))
      : isBelow ? drawLinkArrow(measure(dot), measure(holder))
      : drawArrow(measure(dot), measure(target), measure(holder));
    const isWaiting = takesLane && dot.closest(".current, .returned") === null, cell = dot.parentNode;
    arrow.classList.add(...["dangles", "fault"].filter((name) => cell.classList.contains(name)));
    arrow.classList.toggle("minor", (isWaiting || dot.closest(".block .heads ~ tr") !== null) && !cell.matches(".changed, .fault"));
    cell.onmouseenter = () => arrow.classList.add("chosen");
    cell.onmouseleave = () => arrow.classList.remove("chosen");
    return arrow;
  });
}

// Scrolls as little as it can. If they do not all fit, the earlier ones are shown.
function bringIntoView(scroller, elements) {
  const ROOM = 24, needed = (low, high, start, length) => Math.min(low - ROOM - start, Math.max(high + ROOM - start - length, 0));
  for (const drawn of elements.filter(Boolean).reverse()) {
    const box = drawn.getBoundingClientRect(), view = scroller.getBoundingClientRect();
    scroller.scrollBy(needed(box.left, box.right, view.left, scroller.clientWidth), needed(box.top, box.bottom, view.top, scroller.clientHeight));
  }
}

// `before` is the moment before, if there is one. `leaks` holds ids of boxes.
function drawMemory(canvas, moment, before, painter, leaks) {
  const rows = new Map(), stack = drawStack(painter, moment, rows);
  const blocks = new Map(moment.boxes.filter((box) => !isOnStack(box)).map((box) =>
    [box.id, drawBlock(painter, box, before?.boxes.find(({ id }) => id === box.id), box.kind === "lost" && leaks.has(box.id))]));
  const headings = [element("h2", "", "Stack"), element("h2", "", blocks.size > 0 ? "Heap" : "")];
  const arrows = shape("svg", { id: "arrows", width: 1, height: 1 });
  stack.style.cssText = `left: ${MARGIN}px; top: ${TOP}px`;
  canvas.replaceChildren(...headings, stack, ...blocks.values(), arrows);

  const measure = (drawn) => {
    const box = drawn.getBoundingClientRect(), origin = canvas.getBoundingClientRect();
    return { left: box.left - origin.left, right: box.right - origin.left, top: box.top - origin.top, bottom: box.bottom - origin.top };
  };
  headings[0].style.cssText = `left: ${MARGIN}px; top: 12px`;
  headings[1].style.cssText = `left: ${measure(stack).right + COLUMN_GAP}px; top: 12px`;
  const size = placeBlocks(stack, blocks, painter.pointers, measure);
  canvas.style.cssText = `width: ${size.width + COLUMN_GAP}px; height: ${size.height}px`;
  arrows.append(...drawArrows(painter, rows, blocks, measure));
  const sights = [".label.fault", ".overrun", ".block.fault", ".value.fault", ".fresh", ".frame .changed", ".block .changed"];
  bringIntoView(canvas.parentNode, [...sights.flatMap((sight) => [...canvas.querySelectorAll(sight)]), stack.lastElementChild, headings[0]]);
}
