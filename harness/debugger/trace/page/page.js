// The source, the caption and the controls.
//
// A moment is as in harness/debugger/trace/trace.h, with the line that `ran` to bring it
// about, its `calls` and its `boxes`. The address ends in the step's number, as in #12.

const moments = trace.moments;
const part = (id) => document.getElementById(id);
const bounds = commonBounds(moments.flatMap(({ boxes }) => boxes));

// A box that is as it was is given by its id alone.
const latest = new Map();
for (const moment of moments) {
  moment.boxes = moment.boxes.map((box) => (box.id ? latest.set(box.id, box).get(box.id) : latest.get(box)));
}
// A block may be out of reach for a while. It has leaked if a failing call returns without it.
const leaks = new Set(moments.at(-1).boxes.filter(({ kind }) => kind === "lost" && trace.facts && moments.at(-1).kind === "return").map(({ id }) => id));
let current = 0;

function drawSource() {
  const KEYWORDS = "if|else|for|while|do|return|break|continue|switch|case|default|goto|sizeof|static|const|struct|typedef|enum";
  const tokens = new RegExp(String.raw`(/\*[^]*?\*/|//.*|"(?:\\.|[^"\n])*"|'(?:\\.|[^'\n])*'|\b(?:${KEYWORDS})\b)`);
  const lines = [element("code", "")];
  trace.source.trimEnd().split(tokens).forEach((piece, index) => {
    const className = index % 2 === 0 || /^["']/.test(piece) ? "" : piece[0] === "/" ? "comment" : "keyword";
    piece.split("\n").forEach((words, row) => {
      if (row > 0) {
        lines.push(element("code", ""));
      }
      lines.at(-1).append(element("span", className, words));
    });
  });
  return lines.map((code, index) => {
    const row = element("div", "", element("span", "number", index + 1), code);
    row.onclick = () => goToLine(index + 1);
    return part("code").appendChild(row);
  });
}

function markLines(moment) {
  const mark = (line, className) => rows[line - 1] && (rows[line - 1].className = className);
  rows.forEach((row) => (row.className = ""));
  moment.calls.forEach(({ line }) => mark(line, "waiting"));
  mark(moment.kind === "call" ? 0 : moment.ran, "ran");
  if (moment.kind !== "return") {
    mark(moment.line, moment.kind === "stop" ? "stopped" : "next");
  }
  bringIntoView(part("code"), [rows[moment.line - 1], part("code").querySelector(".ran")]);
}

function writeCaption(moment) {
  const isLast = current === moments.length - 1;
  const line = moment.ran;
  const said = [];
  const say = (words, ...codes) => said.push(element("p", "", words, ...codes.map((code) => element("code", "", code))));
  if (moment.gap) {
    say("The call went on for too long to follow. This is how it ended.", ...moment.changes);
  } else if (moment.changes.length > 0) {
    say(`${moment.kind === "stop" ? "On" : "After"} line ${line}:`, ...moment.changes);
  } else if (moment.kind === "line") {
    say(`Line ${line} ran.`);
  }
  if (moment.kind === "call") {
    say(line === 0 ? "The test calls" : `Line ${line} calls`, moment.words);
  } else if (moment.kind === "return" && !isLast) {
    say(`${moment.name} returned`, moment.words);
  }
  if (isLast) {
    said.push(element("p", moment.kind === "return" ? "ending" : "ending fault", trace.ending));
  }
  part("caption").replaceChildren(...said);
}

function show(index) {
  current = Math.max(0, Math.min(index, moments.length - 1));
  const moment = moments[current];
  drawMemory(part("memory"), moment, moments[current - 1], new Painter(moment, bounds), leaks);
  writeCaption(moment);
  part("prints").textContent = moments.slice(0, current + 1).map(({ prints }) => prints).join("");
  part("prints").scrollTop = part("prints").scrollHeight;
  markLines(moment);
  part("slider").value = current;
  part("counter").value = `step ${current + 1} of ${moments.length}`;
  part("first").disabled = part("back").disabled = current === 0;
  part("next").disabled = part("over").disabled = part("last").disabled = current === moments.length - 1;
}

function go(index) {
  show(index);
  history.replaceState(null, "", "#" + (current + 1));
}

function goToLine(line) {
  const isThere = (moment) => moment.line === line && moment.kind !== "return";
  const later = moments.findIndex((moment, index) => index > current && isThere(moment));
  const found = later >= 0 ? later : moments.findIndex(isThere);
  go(found >= 0 ? found : current);
}

// The nearest moment in that direction that is not inside a deeper call.
function stepOver(direction) {
  let index = current + direction;
  while (moments[index]?.depth > moments[current].depth) {
    index += direction;
  }
  return index;
}

const moves = {
  first: () => 0, back: () => current - 1, next: () => current + 1,
  over: () => stepOver(1), last: () => moments.length - 1,
};
const keys = {
  Home: moves.first, ArrowLeft: moves.back, ArrowRight: moves.next,
  ArrowDown: moves.over, ArrowUp: () => stepOver(-1), End: moves.last,
};

const rows = drawSource();
document.title = trace.title;
for (const name of ["title", "subject", "facts"]) {
  part(name).textContent = trace[name];
}
for (const [name, move] of Object.entries(moves)) {
  part(name).onclick = () => go(move());
}
part("slider").max = moments.length - 1;
part("slider").oninput = (event) => show(Number(event.target.value));
part("slider").onchange = () => go(current);
document.onkeydown = (event) => {
  if (keys[event.key] && !event.altKey && !event.ctrlKey && !event.metaKey) {
    event.preventDefault();
    go(keys[event.key]());
  }
};
window.onresize = () => show(current);
window.onhashchange = () => show((parseInt(location.hash.slice(1), 10) || 1) - 1);
window.onload = window.onhashchange;
