"use strict";
// Values as elements. harness/debugger/trace/trace.h describes the data.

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
function commonBounds(pieces) {
  const points = pieces.flat().flatMap((piece) => piece.value?.grid ?? []);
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

// Draws the values of one moment, and notes where they and their pointers are.
class Painter {
  // `earlier` is the `contents` of the painter of the moment before, or null.
  constructor(earlier, bounds) {
    this.bounds = bounds;
    this.earlier = earlier;
    this.contents = new Map();
    this.places = new Map();
    this.rows = new Map(); // of the variables that are not arrays
    this.pointers = [];
  }

  // The whole of a variable or a box.
  draw(id, value) {
    this.id = id;
    this.places.set(id, []);
    return this.part(value);
  }

  // An arrow to an offset ends at the outermost part that starts there.
  note(offset, drawn) {
    this.places.get(this.id).push({ offset, drawn });
    return drawn;
  }

  // Marks what has changed. Blank items are drawn in runs, so one that is new to
  // the picture may only have been split off.
  compare(offset, contents, drawn) {
    const key = `${this.id}+${offset}`;
    const isBlank = contents === "?" || (!this.earlier?.has(key) && this.id[0] === "b" && /^(0|NULL|false)$/.test(contents));
    this.contents.set(key, contents);
    drawn.classList.toggle("changed", this.earlier !== null && this.earlier.get(key) !== contents && !isBlank);
    return this.note(offset, drawn);
  }

  part(value) {
    if (value.members) {
      const rows = value.members.map(([name, member]) =>
        element("tr", "", element("th", "", name), element("td", "", this.part(member))));
      const table = this.note(value.offset, element("table", "parts", ...rows));
      return value.grid ? element("div", "beside", drawGrid(value.grid, this.bounds), table) : table;
    }
    return value.items ? this.items(value) : value.chars ? this.chars(value) : this.single(value);
  }

  single(value) {
    const lanes = value.lanes?.map((lane) => (/^0+$/.test(lane) ? "0" : "0x" + lane.replace(/^0+/, "")));
    const words = value.unset ? "?" : value.fault ?? value.text ?? lanes?.join(lanes.join().length > 24 ? "\n" : " ") ?? "";
    const drawn = element("span", "value", words);
    drawn.classList.toggle("unset", value.unset === true);
    drawn.classList.toggle("fault", value.fault !== undefined);
    if (value.unset) {
      drawn.title = "never set";
    }
    if (value.to) {
      drawn.classList.add("pointer");
      const dot = drawn.appendChild(element("span", "dot"));
      this.pointers.push({ from: this.id, dot, ...value });
    }
    return this.compare(value.offset, value.to ? `${value.to}+${value.at}${value.fault}` : words, drawn);
  }

  // An array of structs, or of short arrays, is a table with a column for each part.
  items(value) {
    const table = element("table", "parts");
    const isShort = (row) => row.items?.length <= 12 && row.items.every(([first, last]) => first === last);
    const partsOf = (item) => item.members ?? item.items.map(([index, , part]) => [index, part]);
    const hasColumns = value.items.length > 0 && value.items.every(([, , item]) => item.members || isShort(item));
    if (hasColumns) {
      const heads = partsOf(value.items[0][2]).map(([name]) => element("th", "", name));
      table.append(element("tr", "heads", element("th", ""), ...heads));
    }
    for (const [first, last, item] of value.items) {
      const parts = hasColumns ? partsOf(item).map(([, part]) => part) : [item];
      const columns = parts.map((part) => element("td", "", this.part(part)));
      const index = element("th", "", first === last ? first : `${first}–${last}`);
      table.append(this.note(item.offset, element("tr", "", index, ...columns)));
    }
    if (value.more > 0) {
      const more = element("th", "", `${value.more} more`);
      more.colSpan = 9;
      table.append(this.note(Infinity, element("tr", "", more)));
    }
    return table;
  }

  // A row ends after a newline, so that a canvas looks like its picture.
  chars(value) {
    const LONGEST_ROW = 24, ESCAPES = { 0: "\\0", 10: "\\n" };
    const rows = [element("div", "")];
    value.chars.forEach((code, index) => {
      const isPlain = code >= 32 && code < 127;
      const words = code < 0 ? "?" : isPlain ? String.fromCharCode(code) : ESCAPES[code] ?? "x" + code.toString(16);
      const drawn = element("span", code < 0 ? "unset" : isPlain ? "" : "escape", words);
      drawn.title = `[${index}]`;
      rows.at(-1).append(this.compare(value.offset + index, words, drawn));
      if (code === 10 || rows.at(-1).children.length === LONGEST_ROW) {
        rows.push(element("div", ""));
      }
    });
    return element("div", "chars", ...rows, value.more > 0 ? `${value.more} more` : "");
  }

  // The element that holds a byte of a variable or a box, if it has any parts.
  find(id, offset) {
    let found;
    for (const place of this.places.get(id) ?? []) {
      if (place.offset <= Math.max(offset, 0) && place.offset >= (found?.offset ?? 0)) {
        found = place;
      }
    }
    return found?.drawn;
  }
}
