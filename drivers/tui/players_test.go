package tui

import (
	"strings"
	"testing"

	"github.com/manaproof/manaproof/engine"
)

func TestSixPlayersFitTheSmallestScreen(t *testing.T) {
	view := &engine.PlayerView{Viewer: 2, Active: 4, Waiting: 4, Turn: 9, Commander: true, Players: make([]engine.SeatView, engine.MaxPlayers),
		Commanders: []engine.CommanderView{{Name: "Pia Nalaar", Owner: 5, Damage: []int32{0, 0, 14, 0, 0, 0}}},
		Command:    []engine.ObjectView{{Handle: engine.Handle{Name: "Pia Nalaar"}, Owner: 5, Commander: true}}}
	view.Result.Losses[0] = engine.ByPoison
	s := newScreen(Options{}, nil)
	s.sight.View = view
	lines := s.lines()
	shown := strings.Join(lines, "\n")
	if len(lines) != leastHeight {
		t.Errorf("there are %d lines:\n%s", len(lines), shown)
	}
	rest := shown
	for _, want := range []string{"P4's", "(P3)", "(P4)", "(P5)", "Pia Nalaar (command zone)", "(P0)  out of the game: poison", "(P1)", "You (P2)", "commander damage 14", "Waiting for P4"} {
		var found bool
		if _, rest, found = strings.Cut(rest, want); !found {
			t.Fatalf("%q is not in its place:\n%s", want, shown)
		}
	}
}
