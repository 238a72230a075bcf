package mtgr

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/internal/diag"
	"github.com/manaproof/manaproof/internal/text"
	"github.com/manaproof/manaproof/scenario/gamelog"
)

// Sideboarding is what went into the main deck and out of it between two lists.
func Sideboarding(before, after *List) (in, out []Copies) {
	return surplus(after.Main, before.Main), surplus(before.Main, after.Main)
}

// Summary tells the result and, for each game, its start and end, the sideboarding, and what each opponent showed.
func (r *Record) Summary() string {
	var b strings.Builder
	first := r.Games[0]
	var players []string
	for p, name := range first.Players {
		players = append(players, fmt.Sprintf("%s %q", gamelog.Seat(engine.Player(p)), name))
	}
	fmt.Fprintf(&b, "%s, as %s saw it\n", strings.Join(players, " against "), gamelog.Seat(first.Perspective))
	if r.BestOf > 0 {
		fmt.Fprintf(&b, "Best of %d: %s, %s\n", r.BestOf, r.Result.Phrase(), r.Score())
	}
	for i, g := range r.Games {
		fmt.Fprintf(&b, "\nGame %d: %s\n", g.Number, g.Ending())
		lines := []string{g.opening(), g.lists()}
		if i > 0 {
			lines = append(lines, g.changesFrom(r.Games[i-1]))
		}
		for _, line := range slices.Concat(lines, g.arrivals(), g.shown()) {
			b.WriteString("  " + diag.Printable(line) + "\n")
		}
	}
	return b.String()
}

// Phrase is the outcome in words.
func (o Outcome) Phrase() string {
	switch o {
	case Drawn:
		return "a draw"
	case NoResult:
		return "no result"
	}
	return string(o) + " wins"
}

// Ending is the game's result, turn and reason in words.
func (g *Game) Ending() string {
	when, rule := "before the first turn", g.Reason.ending().rule
	if n := len(g.Steps); n > 0 && g.Steps[n-1].Turn > 0 {
		when = fmt.Sprintf("on turn %d", g.Steps[n-1].Turn)
	}
	if rule == "" {
		rule = "outside the rules"
	}
	return fmt.Sprintf("%s %s (%s, %s)", g.Result.Phrase(), when, g.Reason, rule)
}

func (g *Game) events(yield func(int32, *Event) bool) {
	for _, s := range g.Steps {
		for i := range s.Events {
			if !yield(s.Turn, &s.Events[i]) {
				return
			}
		}
	}
}

func (g *Game) opening() string {
	if g.Choice == NoChoice {
		return gamelog.Seat(g.Chooser) + " was to choose who starts"
	}
	line := fmt.Sprintf("%s chose to %s", gamelog.Seat(g.Chooser), g.Choice)
	if g.Choice != Play && g.Choice != Draw {
		line = fmt.Sprintf("%s was chosen to start", g.Choice)
	}
	var mulligans [engine.MaxPlayers]int
	for _, e := range g.events {
		if p, ok := e.Subject.Player(); ok && e.Verb == verbs[engine.EvMulligan].word {
			mulligans[p]++
		}
	}
	for p, n := range mulligans {
		if n > 0 {
			line += fmt.Sprintf("; %s took %s", gamelog.Seat(engine.Player(p)), text.Count(n, "mulligan"))
		}
	}
	return line
}

func (g *Game) lists() string {
	if g.List == nil {
		return "Deck: unknown, so the record is incomplete"
	}
	size := func(list []Copies) (n int) {
		for _, c := range list {
			n += c.Count
		}
		return n
	}
	if led := g.List.Commanders; len(led) > 0 {
		var names []string
		for _, c := range led {
			names = append(names, quote(c.Name))
		}
		return fmt.Sprintf("Deck: %s, led by %s", text.Count(size(g.List.Main)+size(led), "card"), strings.Join(names, " and "))
	}
	return fmt.Sprintf("Deck: %s, and %d in the sideboard", text.Count(size(g.List.Main), "card"), size(g.List.Sideboard))
}

func (g *Game) changesFrom(before *Game) string {
	if g.List == nil || before.List == nil {
		return "Sideboarding: can't be inferred from an unknown list"
	}
	var parts []string
	in, out := Sideboarding(before.List, g.List)
	for _, c := range in {
		parts = append(parts, fmt.Sprintf("+%d %q", c.Count, c.Name))
	}
	for _, c := range out {
		parts = append(parts, fmt.Sprintf("-%d %q", c.Count, c.Name))
	}
	return "Sideboarding: " + orNone(parts)
}

func orNone(parts []string) string {
	if len(parts) == 0 {
		return "none"
	}
	return strings.Join(parts, ", ")
}

func (g *Game) arrivals() (lines []string) {
	name := func(r Ref) string {
		if r <= 0 {
			return g.word(r)
		}
		return fmt.Sprintf("%s's %q", gamelog.Seat(g.Cards[r-1].Player), g.Cards[r-1].Name)
	}
	for turn, e := range g.events {
		if e.Verb == arrives {
			lines = append(lines, fmt.Sprintf("From outside the game on turn %d: %s, %s to %s, by %s", turn, name(e.Subject), e.Outside, e.To, name(e.By)))
		}
	}
	return lines
}

func (g *Game) shown() (lines []string) {
	for _, p := range g.opponents() {
		names := map[string]bool{}
		for _, c := range g.Cards {
			if c.Player == p && c.Kind == engine.KindCard {
				names[quote(c.Name)] = true
			}
		}
		lines = append(lines, fmt.Sprintf("Seen of %s: %s", gamelog.Seat(p), orNone(slices.Sorted(maps.Keys(names)))))
	}
	return lines
}
