// The controls, and the step that they have reached. An address that ends in #step=12 opens at that step.
"use strict";

/** @param {number} now */
function eventAt(now) {
  const { line, endsCall, yields } = steps[now];
  const call = calls[steps[now].call];
  if (yields) return `${call.name} pauses at a yield`;
  if (endsCall) return `${call.name} ${call.threw ? "ends with an exception" : "returns"}`;
  return call?.first === now ? `${call.name} is called` : `line ${line} runs next`;
}

/** @param {number} now */
function showSource(now) {
  const { file, line } = steps[now];
  const panel = byId("source");
  const shown = byId(`file-${file}`);
  for (const other of panel.children) other.toggleAttribute("hidden", other !== shown);
  for (const marked of panel.querySelectorAll(".current, .previous")) marked.className = "";
  const rows = shown.querySelectorAll("tr");
  const before = steps[now - 1];
  if (before?.file === file) rows[before.line - 1]?.classList.add("previous");
  const row = rows[line - 1];
  row?.classList.add("current");
  if (row) keepInView(panel, row.offsetTop, row.offsetHeight);

  const isCutHere = now === steps.length - 1 && packed.stoppedBy !== "";
  let event = eventAt(now);
  if (isCutHere) event += packed.stoppedBy === "crash" ? "; then the run fails" : "; the record ends here";
  byId("event").classList.toggle("cut", isCutHere);
  byId("event").textContent = (panel.children.length > 1 ? `${shown.dataset.name}: ` : "") + event;
}

const printedBytes = new TextEncoder().encode(packed.printed);

/** @param {number} now */
function showPrinted(now) {
  const panel = byId("printed");
  const bytes = steps[now].printed;
  const text = new TextDecoder().decode(printedBytes.subarray(0, bytes));
  panel.replaceChildren(element("pre", "", text), ...leftOutRemarks(bytes - printedBytes.length, "more bytes"));
  panel.scrollTop = panel.scrollHeight;
}

class Player {
  constructor() {
    this.now = 0;
    this.timer = 0;
    this.slider = /** @type {HTMLInputElement} */ (byId("slider"));
    this.speed = /** @type {HTMLSelectElement} */ (byId("speed"));
    this.tree = new CallTree((step) => this.jump(step));
    this.board = new Board(() => this.show(this.now));
    this.slider.max = String(steps.length - 1);
    byId("printed-panel").hidden = steps[steps.length - 1].printed === 0;
    // With no recursion the variables say more than the tree, so they get the large panel.
    if (packed.recursive.length === 0) {
      const largeColumn = byId("tree-panel").parentElement;
      byId("variables-panel").before(byId("tree-panel"));
      largeColumn?.append(byId("variables-panel"));
      byId("map").hidden = true;
    }
    this.listen();
    this.showAddressedStep();
  }

  listen() {
    /** @type {[string, string, () => void][]} A button's id, its key, and what both do. */
    const actions = [
      ["play", " ", () => (this.timer ? this.pause() : this.play())],
      ["back", "arrowleft", () => this.jump(this.now - 1)],
      ["step", "arrowright", () => this.jump(this.now + 1)],
      ["over", "o", () => this.runToDepth(depthAt(this.now))],
      ["out", "u", () => this.runToDepth(depthAt(this.now) - 1)],
      ["next-call", "n", () => this.jump(this.tree.nextCall() ?? steps.length)],
      ["", "home", () => this.jump(0)],
      ["", "end", () => this.jump(steps.length)],
    ];
    for (const [id, , action] of actions) document.getElementById(id)?.addEventListener("click", action);
    const actionOf = (/** @type {KeyboardEvent} */ event) => {
      // Such a control needs Space. A list is worked with the up and down arrows, which have no action here.
      const needsSpace = event.target instanceof Element && event.target.matches("select, summary, #helpers");
      const hasOwnKeys = event.key === " " && needsSpace;
      if (hasOwnKeys || event.ctrlKey || event.altKey || event.metaKey) return undefined;
      return actions.find(([, key]) => key === event.key.toLowerCase())?.[2];
    };
    document.addEventListener("keydown", (event) => {
      const action = actionOf(event);
      if (action) event.preventDefault();
      action?.();
    });
    // Otherwise Space would also press the button that has the focus.
    document.addEventListener("keyup", (event) => actionOf(event) && event.preventDefault());
    // After a click on the checkbox, Space plays again. The click moves the focus only once it is over.
    this.tree.helpers.parentElement?.addEventListener("pointerup", () => setTimeout(() => this.tree.helpers.blur()));
    this.slider.addEventListener("input", () => this.jump(this.slider.valueAsNumber));
    this.speed.addEventListener("change", () => this.timer && this.play());
    addEventListener("resize", () => this.show(this.now));
    addEventListener("hashchange", () => this.showAddressedStep());
  }

  showAddressedStep() {
    this.jump(Number(/^#step=(\d+)$/.exec(location.hash)?.[1] ?? 1) - 1);
  }

  /** @param {number} step */
  show(step) {
    this.now = Math.max(0, Math.min(step, steps.length - 1));
    this.slider.value = String(this.now);
    byId("position").textContent = `Step ${(this.now + 1).toLocaleString("en")} of ${steps.length.toLocaleString("en")}`;
    showVariables(this.now);
    this.board.show(this.now);
    showPrinted(this.now);
    showSource(this.now);
    this.tree.show(this.now);
  }

  /** @param {number} step */
  jump(step) {
    this.pause();
    this.show(step);
  }

  /**
   * Goes on to the next step that is no deeper than this.
   * @param {number} depth
   */
  runToDepth(depth) {
    let step = this.now + 1;
    while (step < steps.length && depthAt(step) > depth) step++;
    this.jump(step);
  }

  play() {
    const mostFramesPerSecond = 25;
    const speed = Number(this.speed.value);
    const stride = Math.ceil(speed / mostFramesPerSecond);
    this.jump(this.now === steps.length - 1 ? 0 : this.now);
    this.timer = setInterval(() => {
      this.show(this.now + stride);
      if (this.now === steps.length - 1) this.pause();
    }, (1000 * stride) / speed);
    byId("play").children[0].textContent = "Pause";
  }

  pause() {
    clearInterval(this.timer);
    this.timer = 0;
    byId("play").children[0].textContent = "Play";
  }
}

if (steps.length > 0) {
  new Player();
} else {
  byId("controls").remove();
  document.querySelector("main")?.replaceWith(remark("The run ended before its first step."));
}
