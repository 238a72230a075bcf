package tui

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/internal/diag"
	"github.com/manaproof/manaproof/scenario/gamelog"
)

const labelWidth = 7

// A shelf is a list of objects on the board, which flows over as many lines as it is given.
type shelf struct {
	label string
	items []string
	room  int
}

// board is the players, their permanents, the hand and the stack, in at most so many lines.
func (s *screen) board(room int) (lines []string) {
	v, width, seats := s.sight.View, s.width-labelWidth, viewerLast(s.sight.View)
	stack := slices.Clone(v.Stack)
	slices.Reverse(stack)
	var shelves []shelf
	for _, p := range seats {
		shelves = append(shelves, shelf{"Board", append(waitingCommanders(v, p), labels(permanentsOf(v, p), false)...), 1})
	}
	shelves = append(shelves, shelf{"Hand", handLabels(v.Players[v.Viewer].Hand), 1}, shelf{"Stack", labels(stack, true), 1})
	for spare, growing := room-len(shelves)-len(seats), true; growing; {
		growing = false
		for i := range shelves {
			if spare > 0 && len(flow(shelves[i].items, width)) > shelves[i].room {
				shelves[i].room, spare, growing = shelves[i].room+1, spare-1, true
			}
		}
	}
	for i := range shelves {
		if i < len(seats) {
			lines = append(lines, bold.Render(fit(totals(v, seats[i]), s.width)))
		}
		lines = append(lines, shelves[i].lines(width)...)
	}
	return lines
}

// viewerLast lists the seats in turn order, from the one after the viewer's.
func viewerLast(v *engine.PlayerView) (seats []engine.Player) {
	for i := range v.Players {
		seats = append(seats, engine.Player((int(v.Viewer)+1+i)%len(v.Players)))
	}
	return seats
}

func waitingCommanders(v *engine.PlayerView, p engine.Player) (items []string) {
	for _, o := range v.Command {
		if o.Commander && o.Owner == p {
			items = append(items, o.Name+" (command zone)")
		}
	}
	return items
}

// commanderCounts tells what the game has counted of each commander.
func commanderCounts(v *engine.PlayerView) (lines []string) {
	for _, c := range v.Commanders {
		line := fmt.Sprintf("%s's commander %s: cast %d from the command zone", gamelog.Seat(c.Owner), c.Name, c.Casts)
		for p, damage := range c.Damage {
			if damage > 0 {
				line += fmt.Sprintf(", %d damage to %s", damage, gamelog.Seat(engine.Player(p)))
			}
		}
		lines = append(lines, line)
	}
	return lines
}

func (s shelf) lines(width int) (lines []string) {
	rows := flow(s.items, width)
	for shown := len(s.items); len(rows) > s.room; {
		shown = min(shown-1, s.room*width)
		rows = flow(append(s.items[:shown:shown], fmt.Sprintf("and %d more (tab)", len(s.items)-shown)), width)
	}
	margin := faint.Render(fit(" "+s.label, labelWidth))
	for _, row := range rows {
		lines, margin = append(lines, margin+fit(row, width)), fit("", labelWidth)
	}
	return lines
}

func flow(items []string, width int) []string {
	rows := []string{""}
	for _, item := range items {
		item = diag.Printable(item) // which changes its width
		switch last := &rows[len(rows)-1]; {
		case *last == "":
			*last = item
		case ansi.StringWidth(*last+", "+item) <= width:
			*last += ", " + item
		default:
			rows = append(rows, item)
		}
	}
	return rows
}

func totals(v *engine.PlayerView, p engine.Player) string {
	seat, who := &v.Players[p], "Opponent"
	if p == v.Viewer {
		who = "You"
	}
	if loss := v.Result.Losses[p]; loss != engine.NotEnded {
		return fmt.Sprintf("%s (%s)  out of the game: %s", who, gamelog.Seat(p), loss)
	}
	line := fmt.Sprintf("%s (%s)  life %d  hand %d  library %d  graveyard %d", who, gamelog.Seat(p), seat.Life, seat.HandSize, seat.LibrarySize, len(seat.Graveyard))
	var most int32
	for _, c := range v.Commanders {
		if int(p) < len(c.Damage) {
			most = max(most, c.Damage[p])
		}
	}
	if most > 0 {
		line += fmt.Sprintf("  commander damage %d", most)
	}
	for _, d := range seat.Designations {
		line += "  " + d.String()
	}
	for _, c := range seat.Counters {
		line += fmt.Sprintf("  %s %d", c.Name, c.N)
	}
	if seat.Pool.Total() > 0 {
		line += "  mana " + seat.Pool.String()
	}
	return line
}

func isPlainLand(o *engine.ObjectView) bool { return !o.Creature && slices.Contains(o.Types, "land") }

// permanentsOf has the creatures first and the lands last, since the end of a long list is what gets left out.
func permanentsOf(v *engine.PlayerView, p engine.Player) []engine.ObjectView {
	list := slices.DeleteFunc(slices.Concat(v.Battlefield, v.Entering), func(o engine.ObjectView) bool { return o.Player != p })
	rank := func(o *engine.ObjectView) int {
		return slices.Index([]bool{o.Attacking || len(o.Blocking) > 0, o.Creature, !isPlainLand(o), true}, true)
	}
	slices.SortStableFunc(list, func(a, b engine.ObjectView) int { return rank(&a) - rank(&b) })
	return list
}

// counted writes like items once, with their number.
func counted(items []string) (list []string) {
	counts := map[string]int{}
	for _, item := range items {
		if counts[item]++; counts[item] == 1 {
			list = append(list, item)
		}
	}
	for i, item := range list {
		if counts[item] > 1 {
			list[i] = fmt.Sprintf("%d %s", counts[item], item)
		}
	}
	return list
}

func handLabels(hand []engine.ObjectView) (items []string) {
	for _, o := range hand {
		items = append(items, strings.TrimSpace(o.Name+" "+strings.NewReplacer("{", "", "}", "").Replace(o.ManaCost)))
	}
	return counted(items)
}

func labels(objects []engine.ObjectView, withPlayer bool) (items []string) {
	for i := range objects {
		o := &objects[i]
		if item := label(o, !isPlainLand(o)); withPlayer {
			items = append(items, gamelog.Seat(o.Player)+": "+item)
		} else {
			items = append(items, item)
		}
	}
	return counted(items)
}

func label(o *engine.ObjectView, withID bool) string {
	var b strings.Builder
	add := func(when bool, format string, args ...any) {
		if when {
			fmt.Fprintf(&b, format, args...)
		}
	}
	add(o.Kind == engine.KindAbility, "ability of ")
	add(true, "%s", cmp.Or(o.Name, "face down"))
	add(withID, "#%d", o.ID)
	add(o.Creature, " %d/%d", o.Power, o.Toughness)
	for _, keyword := range o.Keywords {
		add(o.Creature, " %s", keyword)
	}
	add(o.Commander, " (commander)")
	add(o.Tapped, " (T)")
	add(o.SummoningSick && o.Creature, " (new)")
	add(o.Damage > 0, " (%d damage)", o.Damage)
	for _, d := range o.Designations {
		add(true, " (%s)", d)
	}
	for _, c := range o.Counters {
		add(true, " (%d %s)", c.N, c.Name)
	}
	add(o.X > 0, " X=%d", o.X)
	add(o.AttachedTo.Kind != engine.KindNone, " on %s", o.AttachedTo)
	add(o.Attacking, " attacks %s", o.Defender)
	for _, h := range o.Blocking {
		add(true, " blocks #%d", h.ID)
	}
	for _, h := range o.Targets {
		add(true, " -> %s", h)
	}
	return unquoted(b.String())
}

// zones is everything in a view, an object to a line.
func zones(v *engine.PlayerView) (lines []string) {
	add := func(title string, objects []engine.ObjectView) {
		if len(objects) > 0 {
			lines = append(lines, title)
		}
		for i := range objects {
			o := &objects[i]
			lines = append(lines, "  "+label(o, true)+": "+strings.TrimSpace(o.ManaCost+" "+strings.Join(o.Types, " ")))
		}
	}
	add("Stack, bottom first", v.Stack)
	for _, p := range viewerLast(v) {
		seat := &v.Players[p]
		lines = append(lines, totals(v, p))
		add(" Battlefield", permanentsOf(v, p))
		add(" Hand", seat.Hand)
		add(" Graveyard", seat.Graveyard)
		add(" Known in the library", seat.Library)
		add(" Sideboard", seat.Sideboard)
	}
	add("Exile", v.Exile)
	add("Command", v.Command)
	return append(lines, commanderCounts(v)...)
}
