package match

import (
	"fmt"

	"github.com/manaproof/manaproof/engine"
)

// Real games stay far below these limits.
const (
	mostRepeats       = 100   // priorities in one turn at a position that looks the same
	mostTurnDecisions = 2_000 // in one turn
	mostTurns         = 500
)

// A stallGuard watches for a game that is getting nowhere.
type stallGuard struct {
	turn      int32
	decisions int
	seen      map[outline]int
}

// An outline is the public totals of a position.
type outline struct {
	battlefield, tapped, stack, exile int
	seats                             [engine.MaxPlayers]struct{ life, hand, library, graveyard int }
}

// stalled takes each decision's view, and says why the game should be stopped, if it should.
func (g *stallGuard) stalled(view *engine.PlayerView) string {
	if g.seen == nil || view.Turn != g.turn {
		*g = stallGuard{turn: view.Turn, seen: map[outline]int{}}
	}
	switch g.decisions++; {
	case view.Turn > mostTurns:
		return fmt.Sprintf("no end after %d turns", mostTurns)
	case g.decisions > mostTurnDecisions:
		return fmt.Sprintf("%d decisions in turn %d", mostTurnDecisions, view.Turn)
	case view.Request.Reason != engine.Priority:
		return ""
	}
	o := outline{battlefield: len(view.Battlefield), stack: len(view.Stack), exile: len(view.Exile)}
	for i := range view.Battlefield {
		if view.Battlefield[i].Tapped {
			o.tapped++
		}
	}
	for p := range view.Players {
		seat, of := &view.Players[p], &o.seats[p]
		of.life, of.hand, of.library, of.graveyard = int(seat.Life), seat.HandSize, seat.LibrarySize, len(seat.Graveyard)
	}
	if g.seen[o]++; g.seen[o] >= mostRepeats {
		return fmt.Sprintf("the same position %d times in turn %d", mostRepeats, view.Turn)
	}
	return ""
}
