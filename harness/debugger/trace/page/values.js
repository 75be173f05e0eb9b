// Values as elements.
//
// A box is a variable or a block: {id, kind, name, type, count, size, value}, with the
// `owner`, a call's serial, and the lines at which it was `born` and `ended`. A value has
// its `size`, may be `changed`, and has one of:
//   text, unset      a number or the like, or one that was never set
//   outside          a member for which its block has no room
//   to, at, span     a pointer: the id of a box, an offset, and the size of its target
//   items            [[first index, last index, value], ...], where rows may be missing
//   members          [[name, offset, value], ...]. That at index `link` leads to the next
//                    node. A list may have a `grid`: [[x, y, count or null], ...].
// A fault has the `box` that was misused, the offset `at` which, and a `label`. The
// `array` that was overrun, and each value that is `blamed`, is [box, offset, size].

function element(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

function shape(tag, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) {
    made.setAttribute(name, value);
  }
  made.append(...children);
  return made;
}

// The columns and the rows that hold all the points, or null if there are over
// `most` of either.
function boundsOf(points, most) {
  const axes = [0, 1].map((axis) => {
    const all = points.map((point) => BigInt(point[axis]));
    const low = all.reduce((a, b) => (a < b ? a : b));
    const span = all.reduce((a, b) => (a > b ? a : b)) - low + 1n;
    return span > most ? null : Array.from({ length: Number(span) }, (_, i) => String(low + BigInt(i)));
  });
  return axes.includes(null) ? null : axes;
}

// One window for all the grids of a trace lets them be compared, and seen to move.
function commonBounds(boxes) {
  const points = boxes.flatMap((box) => box.value?.grid ?? []);
  return points.some((point) => point[2] === null) ? boundsOf(points, 8) : null;
}

// A grid, with its coordinates along the edges. A number in a square is the
// point's count, or how many times it is in the list.
function drawGrid(points, common) {
  const SIDE = 13;
  const isInside = common !== null && points.every(([x, y]) => common[0].includes(x) && common[1].includes(y));
  const [xs, ys] = (isInside ? common : boundsOf(points, 24)) ?? [[], []];
  const isScattered = !isInside && points[0][2] !== null && xs.length * ys.length > 4 * points.length;
  if (xs.length === 0 || isScattered || (points.length === 1 && !isInside)) {
    return "";
  }
  const counts = new Map();
  for (const [x, y, count] of points) {
    counts.set(`${x},${y}`, count ?? (counts.get(`${x},${y}`) ?? 0) + 1);
  }
  const kind = points[0][2] === null ? "marked" : "counted";
  const grid = shape("svg", { class: "grid", width: (xs.length + 1) * SIDE + 1, height: (ys.length + 1) * SIDE + 1 });
  const write = (column, row, words, name) =>
    grid.append(shape("text", { x: (column + 1.5) * SIDE, y: (row + 1.5) * SIDE, class: name }, words));
  xs.forEach((x, column) => write(column, -1, x.length <= 3 ? x : "", ""));
  ys.forEach((y, row) => {
    write(-1, row, y.length <= 3 ? y : "", "");
    xs.forEach((x, column) => {
      const count = counts.get(`${x},${y}`);
      const square = { x: (column + 1) * SIDE + 0.5, y: (row + 1) * SIDE + 0.5, width: SIDE, height: SIDE };
      grid.append(shape("rect", { ...square, class: count === undefined ? "" : kind }, shape("title", {}, `(${x},${y})`)));
      if (count !== undefined && (kind === "counted" || count > 1)) {
        write(column, row, count, kind);
      }
    });
  });
  return grid;
}

const partsOf = (value) => value.members ?? value.items ?? [];
const pointersIn = (value) => (value.to ? [value] : partsOf(value).flatMap(([, , part]) => pointersIn(part)));
const hasEnded = (box) => box.kind === "freed" || box.kind === "dead";

// The rows of an array as [first, last, value], with a row of its own for each index in
// `wanted`. One that lies outside the array has no value; nor has a gap, which is "".
function rowsOf(items, count, wanted) {
  const edges = [0, count, ...items.flatMap(([first, last]) => [first, last + 1]), ...wanted.flatMap((index) => [index, index + 1])];
  const sorted = [...new Set(edges)].sort((a, b) => a - b);
  return sorted.slice(0, -1).map((first, row) => {
    const value = items.find(([from, to]) => from <= first && first <= to)?.[2];
    const isOutside = (first < 0 || first >= count) && wanted.includes(first);
    return [first, sorted[row + 1] - 1, isOutside ? undefined : value ?? ""];
  });
}

// Draws the values of one moment, and notes where they and their pointers are.
class Painter {
  constructor(moment, bounds) {
    this.bounds = bounds;
    this.boxes = new Map(moment.boxes.map((box) => [box.id, box]));
    this.fault = { array: [], ...moment.fault };
    this.targets = moment.boxes.flatMap((box) => (box.value ? pointersIn(box.value) : []));
    this.places = [];
    this.pointers = [];
  }

  draw(box) {
    this.box = box;
    const { value } = box, isOutside = (at) => at < 0 || at >= value.size;
    const strays = this.targets.filter(({ to, at }) => to === box.id && isOutside(at)).map(({ at }) => at);
    const isOverrun = this.fault.box === box.id && this.fault.array.length === 0 && isOutside(this.fault.at);
    if (value.items || strays.length > 0 || isOverrun) {
      return this.items(value.items ? value : { items: [[0, 0, value]], size: value.size }, 0, strays, isOverrun);
    }
    return this.part(value, 0);
  }

  note(offset, size, drawn) {
    this.places.push({ id: this.box.id, offset, size, drawn });
    return drawn;
  }

  // The element that best fits `span` bytes at an offset of a box, if it has any parts.
  find(id, at, span) {
    const holders = this.places.filter((place) => place.id === id && place.offset <= at && at < place.offset + place.size);
    const starters = holders.filter(({ offset }) => offset === at);
    return (starters.findLast(({ size }) => size === span) ?? starters.at(-1) ?? holders[0])?.drawn;
  }

  part(value, offset, isLink) {
    if (value.items) {
      return this.items(value, offset, [], false);
    }
    if (!value.members) {
      return this.note(offset, value.size, this.single(value, offset, isLink));
    }
    const rows = this.members(value, offset).map((cell, index) => element("tr", "", element("th", "", value.members[index][0]), cell));
    const table = this.note(offset, value.size, element("table", "parts", ...rows));
    return value.grid ? element("div", "beside", drawGrid(value.grid, this.bounds), table) : table;
  }

  // The `text` of a struct says what its first member points at.
  members({ members, text, link }, offset) {
    return members.map(([, start, member], index) =>
      element("td", "", this.part(index === 0 && member.to ? { ...member, text } : member, offset + start, index === link)));
  }

  single(value, offset, isLink) {
    const { fault, box } = this, target = this.boxes.get(value.to), dangles = target !== undefined && hasEnded(target);
    const isBlamed = fault.blamed.some(([id, start, size]) => id === box.id && start <= offset && offset < start + size);
    const drawn = element("span", "value", value.unset ? "?" : value.outside ? "no room" : dangles ? "dangling" : value.text ?? "");
    const classes = { ...value, dangles, fault: isBlamed || (value.outside && fault.box === box.id) || (dangles && fault.box === value.to) };
    drawn.classList.add(...["unset", "changed", "outside", "dangles", "fault"].filter((name) => classes[name]));
    if (target !== undefined) {
      drawn.classList.add("pointer");
      const isChain = isLink && value.at === 0 && (hasEnded(target) || target.size === box.size);
      this.pointers.push({ ...value, from: box.id, isChain, dot: drawn.appendChild(element("span", "dot")) });
    }
    return drawn;
  }

  // `strays` are the offsets outside the array at which pointers point.
  items(value, offset, strays, isOverrun) {
    const { fault, box } = this, FEW = 3;
    const step = value.items[0]?.[2].size, count = value.size / step;
    const holdsFault = (start, size) => String(fault.array) === String([box.id, start, size]);
    const indexOf = (at) => Math.floor((at - offset) / step);
    const bad = isOverrun || holdsFault(offset, value.size) ? [indexOf(fault.at)] : [];
    const marks = [...this.targets.map(({ to, at }) => [to, at]), ...fault.blamed, fault.array];
    const inside = marks.filter(([id, at]) => id === box.id && at >= offset && at < offset + value.size).map(([, at]) => at);
    const wanted = [...[...inside, ...strays].map(indexOf), ...bad];
    // At a fault, the middle of a long array is left out, so that all of it is in view.
    const isKept = ([first, last]) => bad.length === 0 || value.isString || value.items.length <= 4 * FEW ||
      first < FEW || last >= count - FEW || wanted.some((index) => first <= index && index <= last);
    const rows = rowsOf(value.items.filter(isKept), count, wanted);
    const slot = (index) => this.note(offset + index * step, step, element("span", "value outside" + (bad.includes(index) ? " fault" : "")));
    const label = (index) => element("span", bad.includes(index) ? "label fault" : "label",
      bad.includes(index) ? fault.label : index === count ? "the end" : "outside");
    if (value.isString) {
      return this.note(offset, value.size, element("div", bad.length > 0 ? "chars overrun" : "chars", ...this.string(rows, offset, slot, label)));
    }
    // An array of structs, or of short arrays, has a column for each part.
    const isShort = ({ items, isString, size }, first) => !isString && items?.length <= 12 &&
      items.every(([from, to]) => from === to) && !holdsFault(offset + first * step, size);
    const hasColumns = value.items.length > 0 && value.items.every(([first, , item]) => item.members || isShort(item, first));
    const heads = hasColumns ? partsOf(value.items[0][2]).map(([name]) => element("th", "", name)) : [];
    const cellsOf = (item, at) => (!hasColumns ? [element("td", "", this.part(item, at))] : item.members ? this.members(item, at)
      : item.items.map(([index, , part]) => element("td", "", this.part(part, at + index * part.size))));
    const drawn = rows.map(([first, last, item]) => {
      const at = offset + first * step, size = (last - first + 1) * step;
      const cells = item ? cellsOf(item, at) : (item === "" ? ["⋮"] : [slot(first), label(first)]).map((drawn) => element("td", "bare", drawn));
      cells[0].colSpan = item ? 1 : Math.max(heads.length, 1);
      return this.note(at, size, element("tr", "", element("th", "", item === "" ? "" : first === last ? first : `${first}–${last}`), ...cells));
    });
    return element("table", bad.length > 0 ? "parts overrun" : "parts", element("tr", "heads", ...(hasColumns ? [element("th", ""), ...heads] : [])), ...drawn);
  }

  // A row ends after a newline, so that a canvas looks like its picture.
  string(letters, offset, slot, label) {
    const LONGEST_ROW = 24, rows = [element("div", "")];
    for (const [index, , letter] of letters) {
      const text = letter?.text?.slice(1, -1);
      const drawn = letter ? this.part({ ...letter, text }, offset + index) : letter === "" ? element("span", "label", "…") : slot(index);
      drawn.title = `[${index}]`;
      drawn.classList.toggle("escape", text?.length > 1);
      rows.at(-1).append(drawn, ...(letter === undefined ? [`[${index}]`, label(index)] : []));
      if (text === "\\n" || rows.at(-1).children.length >= LONGEST_ROW) {
        rows.push(element("div", ""));
      }
    }
    return rows;
  }
}
