package match

import (
	"errors"
	"slices"
	"strings"

	"github.com/manaproof/manaproof/drivers/mtgr"
	"github.com/manaproof/manaproof/drivers/protocol"
	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/scenario/gamelog"
	"github.com/manaproof/manaproof/scenario/invariant"
)

// Game is one game of a match.
type Game struct {
	Number int
	// Stop is set if the game was ended from outside the rules.
	Stop *Stop

	session *protocol.Session
	chooser engine.Player
	decks   []engine.Deck
	noted   int // the session's actions that are among the match's steps

	forfeits []Stop                 // of players who were put out of a game that went on
	told     [engine.MaxPlayers]int // of the forfeits
}

// HasLeft reports whether the game goes on without a seat.
func (g *Game) HasLeft(seat engine.Player) bool {
	return !g.Over() && g.session.Result().Losses[seat] != engine.NotEnded
}

// Stop is an ending from outside the rules.
type Stop struct {
	Loser  engine.Player // engine.NoPlayer leaves the game with no result
	Reason mtgr.Reason
	Why    string `json:",omitempty"` // may name hidden cards, so it is not for a seat
}

// Over reports whether the game has ended, by the rules or otherwise.
func (g *Game) Over() bool { return g.Stop != nil || g.session.Result().Over() }

// Outcome is the game's result.
func (g *Game) Outcome() mtgr.Outcome {
	if r := g.session.Result(); r.Over() {
		return mtgr.Won(r.Winner)
	}
	return mtgr.NoResult
}

// Reason is why the game ended.
func (g *Game) Reason() mtgr.Reason {
	if g.Stop != nil {
		return g.Stop.Reason
	}
	return mtgr.ReasonOf(g.session.Result().Ending)
}

// View is what a seat may know.
func (g *Game) View(seat engine.Player) *engine.PlayerView {
	view := g.session.View(seat)
	if g.Over() {
		view.Request, view.Waiting = nil, engine.NoPlayer
	}
	return view
}

// Request is the number of a seat's pending or next Request.
func (g *Game) Request(seat engine.Player) int { return g.session.Number(seat) }

// Events tells what a seat has not yet been told.
func (g *Game) Events(seat engine.Player) []string {
	lines := g.session.Events(seat)
	for ; g.told[seat] < len(g.forfeits); g.told[seat]++ {
		f := g.forfeits[g.told[seat]]
		lines = append(lines, gamelog.Seat(f.Loser)+" was put out from outside the rules: "+string(f.Reason))
	}
	return lines
}

// Entries is all that has happened, as far as a seat may know it.
func (g *Game) Entries(seat engine.Player) []engine.Entry {
	entries, stops := g.session.Entries(seat), slices.Clone(g.forfeits)
	if g.Stop != nil {
		stops = append(stops, *g.Stop)
	}
	for _, stop := range stops { // the engine has heard of each as a concession
		if i := slices.IndexFunc(entries, func(e engine.Entry) bool { return e.Kind == engine.EvLoseGame && e.Player == stop.Loser }); i >= 0 {
			entries[i].Word = string(stop.Reason)
		}
	}
	return entries
}

// Log is the whole game, hidden cards and seed included.
func (g *Game) Log() *gamelog.Log { return g.session.Log() }

// LogText is the game's log as it is saved. If the game was stopped, a last comment says why.
func (g *Game) LogText() []byte {
	content := g.Log().String()
	if g.Stop != nil {
		content += "# " + strings.Join(strings.Fields(string(g.Stop.Reason)+" "+g.Stop.Why), " ") + "\n"
	}
	return []byte(content)
}

// Save writes LogText, for its owner alone if the game is not over.
func (g *Game) Save(path string) error {
	if !g.Over() {
		return gamelog.File.Private().WriteFile(path, g.LogText())
	}
	return gamelog.File.WriteFile(path, g.LogText())
}

// isFault tells the engine's own failures from its refusal of a choice.
func isFault(err error) bool {
	_, broken := errors.AsType[*invariant.Violation](err)
	return broken || errors.Is(err, engine.ErrBudget) || errors.Is(err, engine.ErrTooLarge)
}
