// The stack, the heap, and the arrows between them.

const LANE = 7, LANES = 4, MARGIN = 12 + LANE * LANES, COLUMN_GAP = 48, ROW_GAP = 14, TOP = 38, MOST_COLUMNS = 8;

function drawFrame(painter, className, heading, remark, variables) {
  const rows = variables.map(({ id, name, type, value }) => {
    const row = element("tr", "",
      element("th", "", name, element("span", "type", type.replace("_Bool", "bool"))),
      element("td", "", value ? painter.draw(id, value) : ""));
    if (!value?.items) {
      painter.rows.set(id, row);
    }
    return row;
  });
  return element("div", "frame " + className,
    element("h3", "", heading + " ", element("small", "", remark)), element("table", "", ...rows));
}

// The test's arrays are drawn beside the heap, since blocks there may point at them.
const isOnStack = (box) => box.kind === "caller" && !box.value?.items;

function drawStack(painter, moment, pieces) {
  const frames = [];
  const callers = moment.boxes.map((index) => pieces[index]).filter(isOnStack);
  if (pieces[moment.globals].length > 0) {
    frames.push(drawFrame(painter, "", "static", "outside any function", pieces[moment.globals]));
  }
  if (callers.length > 0) {
    frames.push(drawFrame(painter, "", "the test", "which made the call", callers));
  }
  moment.calls.forEach(([name, line, variables], index) => {
    const isCurrent = index === moment.calls.length - 1 && moment.kind !== "return";
    frames.push(drawFrame(painter, isCurrent ? "current" : "", name, `line ${line}`, pieces[variables]));
  });
  if (moment.kind === "return") {
    const result = moment.result ? [{ id: "result", name: "result", type: "", value: moment.result }] : [];
    frames.push(drawFrame(painter, "returned", moment.name, "has returned", result));
  }
  return element("div", "", ...frames);
}

function drawBlock(painter, box) {
  const headings = { freed: "freed", lost: "lost", unnamed: box.type, caller: box.type, heap: box.type || "block" };
  const size = box.size > 0 ? `${box.size} byte${box.size === 1 ? "" : "s"}` : "";
  const remarks = { lost: `${size}, no pointer to it`, caller: "the test's, not on the heap", unnamed: "not on the heap" };
  return element("div", "block " + box.kind,
    element("h3", "", headings[box.kind].replace("_Bool", "bool") + " ", element("small", "", remarks[box.kind] ?? size)),
    box.value ? painter.draw(box.id, box.value) : "");
}

// A block goes to the right of all that point at it, as far as cycles allow.
function chooseColumns(blocks, pointers) {
  const columns = new Map([...blocks.keys()].map((id) => [id, 0]));
  const visit = (id, path) => {
    for (const { from, to } of pointers) {
      if (from === id && blocks.has(to) && !path.includes(to) && columns.get(to) < path.length && path.length < MOST_COLUMNS) {
        columns.set(to, path.length);
        visit(to, [...path, to]);
      }
    }
  };
  blocks.forEach((_, id) => columns.get(id) === 0 && visit(id, [id]));
  return columns;
}

// Puts each block level with the first pointer to it, if there is room there.
function placeBlocks(stack, blocks, pointers, measure) {
  const columns = chooseColumns(blocks, pointers);
  const size = { width: measure(stack).right, height: measure(stack).bottom };
  const placed = new Set();
  for (let column = 0; column < MOST_COLUMNS; column++) {
    const left = size.width + COLUMN_GAP;
    const wishes = [...blocks].filter(([id]) => columns.get(id) === column).map(([id, block]) => {
      const sources = pointers.filter(({ from, to }) => to === id && (!blocks.has(from) || placed.has(from)));
      return { id, block, top: Math.min(...sources.map(({ dot }) => measure(dot).top - 28)) };
    });
    let free = TOP;
    for (const { id, block, top } of wishes.sort((a, b) => a.top - b.top || 0)) {
      const y = top === Infinity ? free : Math.max(free, top);
      block.style.left = left + "px";
      block.style.top = y + "px";
      free = y + block.offsetHeight + ROW_GAP;
      size.width = Math.max(size.width, left + block.offsetWidth);
      size.height = Math.max(size.height, free);
      placed.add(id);
    }
  }
  return size;
}

function arrowOf(shaft, x, y, back) {
  return shape("g", {},
    shape("path", { class: "shaft", d: shaft }),
    shape("path", { class: "head", d: `M${x},${y} l${back},-3.5 v7 z` }));
}

// From one variable to the whole of another: out under its own row, and along a
// lane to the left of the stack.
function drawLaneArrow(start, row, target, lane) {
  const BEND = 5;
  const x = (start.left + start.right) / 2, y = row.bottom + 2, endY = target.top + 9;
  const laneX = MARGIN - LANE * (1 + (lane % LANES)), way = endY < y ? -BEND : BEND;
  const shaft = `M${x},${start.bottom} V${y - BEND} q0,${BEND} ${-BEND},${BEND} H${laneX + BEND} q${-BEND},0 ${-BEND},${way}` +
    ` V${endY - way} q0,${way} ${BEND},${way} H${target.left - 9}`;
  return arrowOf(shaft, target.left - 2, endY, -7);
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
  return arrowOf(`M${x},${y} C${bendA},${y} ${bendB},${endY} ${endX + back},${endY}`, endX, endY, back);
}

function drawArrows(painter, stack, blocks, measure) {
  const lanes = [];
  return painter.pointers.map(({ from, dot, to, at, fault }) => {
    const target = painter.find(to, at) ?? blocks.get(to);
    const row = painter.rows.get(from);
    if (target === undefined) {
      return "";
    }
    const takesLane = at === 0 && painter.rows.has(to) && dot.closest("tr") === row;
    if (takesLane && !lanes.includes(to)) {
      lanes.push(to);
    }
    const arrow = takesLane
      ? drawLaneArrow(measure(dot), measure(row), measure(painter.rows.get(to)), lanes.indexOf(to))
      : drawArrow(measure(dot), measure(target), measure(blocks.get(to) ?? stack));
    const isWaiting = takesLane && dot.closest(".current, .returned") === null;
    arrow.classList.toggle("fault", fault !== undefined);
    arrow.classList.toggle("minor", (blocks.has(from) || isWaiting) && dot.closest(".changed") === null);
    dot.parentNode.onmouseenter = () => arrow.classList.add("chosen");
    dot.parentNode.onmouseleave = () => arrow.classList.remove("chosen");
    return arrow;
  });
}

// Fills `canvas` unless that is null, and returns the painter.
function drawMemory(canvas, moment, pieces, painter) {
  const stack = drawStack(painter, moment, pieces);
  const blocks = new Map(moment.boxes.map((index) => pieces[index])
    .filter((box) => !isOnStack(box)).map((box) => [box.id, drawBlock(painter, box)]));
  if (canvas === null) {
    return painter;
  }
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
  arrows.append(...drawArrows(painter, stack, blocks, measure));
  const scroller = canvas.parentNode;
  const innermost = measure(stack.lastChild);
  if (innermost.top > scroller.scrollTop + scroller.clientHeight - 60) {
    scroller.scrollTop = Math.min(innermost.top, innermost.bottom + ROW_GAP - scroller.clientHeight);
  }
  return painter;
}
