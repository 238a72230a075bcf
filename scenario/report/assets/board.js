// Draws one board. Text reaches the page only as text nodes, never as markup.
"use strict";

function el(tag, classes, ...children) {
  const element = document.createElement(tag);
  if (classes) element.className = classes;
  for (const child of children.flat()) if (child) element.append(child);
  return element;
}

const Board = (() => {
  const turnSteps = ["untap", "upkeep", "draw", "precombat main", "beginning of combat", "declare attackers", "declare blockers",
    "first-strike damage", "combat damage", "end of combat", "postcombat main", "end", "cleanup"];

  const frame = piece => "frame-" + (!piece.colors ? "C" : piece.colors.length > 1 ? "M" : piece.colors);
  const label = piece => piece.name + (piece.number ? ` #${piece.number}` : "");
  const mana = text => el("span", "cost", (text?.match(/[^{}]+/g) ?? []).map(symbol => el("i", "mana m" + symbol, symbol)));
  const times = count => count > 1 && el("i", "times", count + "× ");
  // tally lists each distinct item with how often it comes.
  const tally = items => [...Map.groupBy(items, item => item)].map(([item, all]) => [item, all.length]);
  const pool = text => tally(text.match(/\{[^{}]+\}/g) ?? []).map(([symbol, n]) => el("span", "pooled", times(n), mana(symbol)));
  const total = pieces => pieces.reduce((n, piece) => n + (piece.count ?? 1), 0);
  const marks = piece => [
    piece.alias && el("span", "mark alias", `as "${piece.alias}"`),
    ...(piece.counters ?? []).map(words => el("span", "mark counter", words.replace(/ counters?$/, "").replace(/^(\d+) /, "$1× "))),
    ...(piece.designations ?? []).map(words => el("span", "mark designation", words)),
    ...(piece.doors ?? []).map(door => el("span", "mark door" + (door.unlocked ? " designation" : ""), `${door.name}: ${door.unlocked ? "unlocked" : "locked"}`)),
    piece.damage && el("span", "mark damage", `${piece.damage} damage`),
    ...(piece.notes ?? []).map(words => el("span", "mark", words)),
    ...(piece.aims ?? []).map(aim => el("span", "mark aim" + (aim.gone ? " gone" : ""), `→ ${aim.words}` + (aim.gone ? " (gone)" : ""))),
  ];

  // known gives an element the id that arrows find it by.
  function known(element, id) {
    if (id) element.dataset.id = id;
    return element;
  }

  function card(piece, classes) {
    const element = el("div", `${classes} ${frame(piece)}`,
      piece.place && el("span", "place", String(piece.place)),
      el("b", "", times(piece.count), label(piece), mana(piece.cost)),
      piece.numbers && el("span", "numbers", piece.numbers),
      piece.face && el("span", "face", piece.face),
      el("small", "", piece.types),
      piece.keywords && el("em", "", piece.keywords.join(", ")),
      el("div", "marks", marks(piece),
        ["attacking", "blocking", "tapped"].filter(status => piece[status]).map(status =>
          el("span", "mark is-" + status, status, status !== "tapped" && piece.foes && " " + piece.foes))),
      piece.size && el("span", "size", piece.size));
    for (const status of ["tapped", "attacking", "blocking", "changed", "land", "down", "phased"]) element.classList.toggle(status, !!piece[status]);
    element.classList.toggle("pile", piece.count > 1);
    return known(element, piece.id);
  }

  function chip(piece) {
    return known(el("span", `chip ${frame(piece)}` + (piece.changed ? " changed" : ""), times(piece.count), piece.name, piece.face && el("span", "mark", piece.face), marks(piece)), piece.id);
  }

  function zone(name, pieces) {
    const heading = [name, " ", el("b", "", String(total(pieces)))];
    const shown = name === "library" ? 3 : 8, chips = pieces.map(chip);
    if (chips.length > shown + 1) {
      const rest = chips.splice(shown);
      chips.push(el("details", "", el("summary", "", `${total(pieces.slice(shown))} more`), rest));
    }
    return el("div", "zone " + name, el("h3", "", heading), el("div", "chips", chips));
  }

  function player(board, seat, before) {
    const side = board.sides[seat], change = side.life - (before?.sides[seat] ?? side).life;
    const zones = ["hand", "library", "graveyard", "exile", "command", "sideboard"].filter((z, i) => i < 3 || side.zones[z]);
    const gone = side.out && !board.over;
    return el("div", "player" + (board.asked === seat + 1 ? " asked" : ""),
      el("div", "who", known(el("span", "life", String(side.life)), side.id),
        el("div", "", el("h2", "", side.name, change !== 0 && el("span", change > 0 ? "gain" : "loss", (change > 0 ? " +" : " −") + Math.abs(change))),
          el("div", "marks", side.out && el("span", "mark out", gone ? "left the game" : "lost"), side.mana && pool(side.mana),
            marks({counters: side.counters, designations: side.designations}), (side.wounds ?? []).map(words => el("span", "mark damage", words))))),
      !gone && el("div", "zones", zones.map(z => zone(z, side.zones[z] ?? []))));
  }

  // An attachment is drawn with what it is attached to, whoever controls it.
  function battlefields(board, names) {
    const all = board.sides.flatMap((side, seat) => (side.zones.battlefield ?? []).map(piece => ({...piece, seat})));
    const byID = new Map(all.map(piece => [piece.id, piece])), attached = new Map(), rows = board.sides.map(() => ({lands: [], others: []}));
    const base = piece => {
      const seen = new Set();
      for (; byID.has(piece.host); piece = byID.get(piece.host)) {
        if (seen.has(piece)) return null;
        seen.add(piece);
      }
      return piece;
    };
    const free = [];
    for (const piece of all) {
      const host = base(piece) ?? piece, seat = board.sides.findIndex(side => side.id === piece.host);
      const note = words => piece.notes = [...piece.notes ?? [], words];
      if (host === piece) {
        if (piece.host) note(seat >= 0 ? "on " + names[seat] : "attached");
        free.push(piece);
        continue;
      }
      if (host.seat !== piece.seat) note(names[piece.seat] + "'s");
      if (host.id !== piece.host) note("on " + label(byID.get(piece.host)));
      attached.set(host, [...attached.get(host) ?? [], piece]);
    }
    for (const piece of piles(inCombatOrder(free, board, names), board, attached)) {
      const slot = el("div", "slot", (attached.get(piece) ?? []).map(p => card(p, "attachment")), card(piece, "card"));
      slot.classList.toggle("laden", attached.get(piece)?.length > 2);
      rows[piece.seat][piece.land ? "lands" : "others"].push(slot);
    }
    return rows.map((row, seat) => el("div", `battlefield seat-${seat}`, el("div", "row", row.others), el("div", "row", row.lands)));
  }

  // inCombatOrder says whom each creature attacks or blocks, since arrows alone are hard to follow in a crowd. It puts
  // those creatures first, and blockers in the order of their attackers, so that few arrows cross.
  function inCombatOrder(pieces, board, names) {
    const whose = piece => names.length > 2 ? names[piece.seat] + "'s " : "";
    const called = new Map([...board.sides.map((side, seat) => [side.id, names[seat]]), ...pieces.map(piece => [piece.id, whose(piece) + label(piece)])]);
    const places = new Map(), blocks = new Map();
    pieces.filter(piece => piece.attacking).forEach((attacker, i) => {
      places.set(attacker.id, i);
      for (const id of attacker.blockers ?? []) {
        places.set(id, places.get(id) ?? i);
        blocks.set(id, [...blocks.get(id) ?? [], label(attacker)]);
      }
    });
    for (const piece of pieces) piece.foes = blocks.get(piece.id)?.join(", ") ?? called.get(piece.defender);
    const place = piece => places.get(piece.id) ?? pieces.length;
    return pieces.toSorted((a, b) => place(a) - place(b));
  }

  // piles makes one piece of three or more permanents that differ only in their numbers, unless something singles one out.
  function piles(pieces, board, attached) {
    const targeted = new Set([...board.stack.flatMap(piece => piece.targets ?? []), ...pieces.map(piece => piece.defender)]);
    const alike = Map.groupBy(pieces, piece =>
      attached.has(piece) || targeted.has(piece.id) ? piece : JSON.stringify({...piece, id: 0, number: undefined}));
    const pileOf = new Map([...alike.values()].filter(like => like.length > 2).flatMap(like => like.map(piece => [piece, like])));
    return pieces.flatMap(piece => {
      const like = pileOf.get(piece);
      return !like ? piece : like[0] === piece ? {...piece, number: 0, count: like.length, numbers: ranges(like.map(p => p.number ?? 1))} : [];
    });
  }

  // ranges writes 1, 2, 3, 5 as "#1–3, #5".
  function ranges(numbers) {
    const runs = [];
    for (const n of numbers.toSorted((a, b) => a - b)) {
      if (runs.at(-1)?.[1] === n - 1) runs.at(-1)[1] = n;
      else runs.push([n, n]);
    }
    return runs.map(([from, to]) => from === to ? `#${from}` : `#${from}–${to}`).join(", ");
  }

  function turn(board, names) {
    if (!board.turn) return el("div", "turn", el("b", "", "Before the first turn"));
    return el("div", "turn", el("b", "", `Turn ${board.turn}` + (names[board.active] ? ` · ${names[board.active]}` : "")),
      turnSteps.map(step => {
        const now = step === board.step, tick = el("span", now ? "now" : "", now && step);
        tick.title = step;
        return tick;
      }), board.daytime && el("b", "daytime " + board.daytime, board.daytime));
  }

  function request(board) {
    if (!board.question) return el("section", "request idle", el("h3", "", board.caption[0]), el("p", "", board.caption[1]));
    return el("section", "request", el("h3", "", board.over ? "Result" : "Pending Request"),
      el("p", "", board.question.replace(/^the /, "The ")),
      el("ul", "", tally(board.options ?? []).map(([option, n]) => el("li", "", times(n), option)), board.more && el("li", "muted", `and ${board.more} more`)));
  }

  function stack(board) {
    return el("section", "stack", el("h3", "", "Stack ", el("b", "", String(board.stack.length))),
      board.stack.map(piece => card(piece, "spell")), !board.stack.length && el("p", "muted", "Empty"));
  }

  // links lists the arrows of a board as [kind, from, to].
  function links(board) {
    const permanents = board.sides.flatMap(side => side.zones.battlefield ?? []);
    return [
      ...permanents.filter(p => p.defender && !p.notes?.includes("blocked")).map(p => ["attack", p.id, p.defender]),
      ...permanents.flatMap(p => (p.blockers ?? []).map(blocker => ["block", blocker, p.id])),
      ...board.stack.flatMap(p => (p.targets ?? []).filter((_, i) => !p.aims[i].gone).map(target => ["target", p.id, target])),
    ];
  }

  // edge is where the line from the middle of a box towards a point leaves the box.
  function edge(box, toward, margin) {
    const dx = toward.x - box.x, dy = toward.y - box.y;
    const reach = Math.min((box.w + margin) / Math.abs(dx), (box.h + margin) / Math.abs(dy));
    return {x: box.x + dx * reach, y: box.y + dy * reach};
  }

  function drawArrows(root, board) {
    const svg = name => document.createElementNS("http://www.w3.org/2000/svg", name);
    const origin = root.getBoundingClientRect(), layer = svg("svg");
    const elements = new Map([...root.querySelectorAll("[data-id]")].map(e => [Number(e.dataset.id), e]));
    const box = (id, kind) => {
      // A block's arrow stops at the attacker's attachments, which would hide its head. A target's must leave no doubt.
      const element = elements.get(id), r = (kind === "block" && element?.matches(".card") ? element.parentNode : element)?.getBoundingClientRect();
      return element?.checkVisibility() && {x: r.x + r.width / 2 - origin.x, y: r.y + r.height / 2 - origin.y, w: r.width / 2, h: r.height / 2};
    };
    for (const [kind, fromID, toID] of links(board)) {
      const a = box(fromID, kind), b = box(toID, kind);
      if (!a || !b || fromID === toID) continue;
      const bend = {x: (a.x + b.x) / 2 + (b.y - a.y) * 0.12, y: (a.y + b.y) / 2 - (b.x - a.x) * 0.12};
      const from = edge(a, bend, 1), to = edge(b, bend, 5), angle = Math.atan2(to.y - bend.y, to.x - bend.x);
      const wing = turn => `${to.x - 10 * Math.cos(angle + turn)} ${to.y - 10 * Math.sin(angle + turn)}`;
      const path = svg("path");
      path.setAttribute("class", kind);
      path.setAttribute("d", `M${from.x} ${from.y}Q${bend.x} ${bend.y} ${to.x} ${to.y}M${wing(0.5)}L${to.x} ${to.y}L${wing(-0.5)}`);
      layer.append(path);
    }
    layer.ariaHidden = "true";
    root.querySelector("svg")?.remove();
    root.append(layer);
  }

  // halves seats the players clockwise: the first is at the near left, and the next across from them.
  function halves(seats) {
    const far = Math.ceil(seats.length / 2) + 1;
    return [el("div", "half far", seats.slice(1, far)), el("div", "half near", seats[0], seats.slice(far).reverse())];
  }

  // draw replaces the root's content. Before is the board of the step before, or null.
  function draw(root, board, before) {
    const names = board.sides.map(side => side.name);
    const [far, near] = halves(battlefields(board, names).map((field, i) => {
      const seat = el("section", "seat" + (board.sides[i].out ? " out" : ""), field, player(board, i, before));
      seat.style.setProperty("--share", 2 + Math.max(...[...field.children].map(row => row.children.length)));
      return seat;
    }));
    root.replaceChildren(el("div", "table", far, turn(board, names), near), el("div", "beside", request(board), stack(board)));
    fit(root, board);
  }

  // spread leaves room beside each tilted card, which leans the further the taller it is.
  function spread(root) {
    const tilted = [...root.querySelectorAll(".card.tapped")].map(card => [card.parentNode, card.offsetHeight]);
    for (const [slot, height] of tilted) slot.style.setProperty("--height", height + "px");
  }

  // fit makes the cards smaller if the board would not be in sight whole, and draws the arrows where they then are.
  function fit(root, board) {
    root.classList.remove("dense");
    // No container query does this: in some browsers that would lift the arrows above the cards.
    root.classList.toggle("stacked", root.firstChild.offsetWidth < Math.max(480, 210 * Math.ceil(board.sides.length / 2)));
    for (const seat of root.querySelectorAll(".seat")) seat.classList.toggle("narrow", seat.offsetWidth < 480);
    spread(root);
    root.classList.toggle("dense", root.offsetHeight + root.offsetTop > innerHeight);
    spread(root);
    drawArrows(root, board);
  }

  return {draw, fit};
})();
