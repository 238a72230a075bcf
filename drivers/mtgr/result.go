package mtgr

import (
	"slices"
	"strconv"
	"strings"

	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/scenario/gamelog"
)

// Outcome is the result of a game or a match: a winner's seat, or one of the constants.
type Outcome string

// The outcomes without a winner.
const (
	Drawn    Outcome = "draw"
	NoResult Outcome = "none"
)

// Won is the outcome in which p wins, or a draw for engine.NoPlayer.
func Won(p engine.Player) Outcome {
	if p == engine.NoPlayer {
		return Drawn
	}
	return Outcome(gamelog.Seat(p))
}

// Winner is who won, or engine.NoPlayer.
func (o Outcome) Winner() engine.Player {
	p, _ := gamelog.ParseSeat(string(o)) // an error comes with NoPlayer
	return p
}

// Reason is why a game ended.
type Reason string

// The endings from outside the rules.
const (
	Clock      Reason = "clock"
	Disconnect Reason = "disconnect"
	Stalled    Reason = "stalled"
	Fault      Reason = "fault"
	Unfinished Reason = "unfinished"
)

// An ending is a Reason with the outcomes that it can have.
type ending struct {
	reason          Reason
	engine          engine.Ending
	rule            string // empty outside the rules
	win, draw, none bool
}

var endings = [...]ending{
	{reason: "life", engine: engine.ByLife, rule: "CR 104.3b", win: true},
	{reason: "empty-library", engine: engine.ByEmptyLibrary, rule: "CR 104.3c", win: true},
	{reason: "poison", engine: engine.ByPoison, rule: "CR 104.3d", win: true},
	{reason: "effect", engine: engine.ByEffect, rule: "CR 104.2b, CR 104.3e, CR 104.4c", win: true, draw: true},
	{reason: "concession", engine: engine.ByConcession, rule: "CR 104.3a", win: true},
	{reason: "commander-damage", engine: engine.ByCommanderDamage, rule: "CR 104.3j", win: true},
	{reason: "penalty", rule: "CR 104.3k", win: true},
	{reason: "all-losing", engine: engine.ByAllLosing, rule: "CR 104.4a", draw: true},
	{reason: "loop", engine: engine.ByLoop, rule: "CR 104.4b", draw: true},
	{reason: "intentional-draw", rule: "CR 104.4i", draw: true},
	{reason: Clock, win: true, draw: true},
	{reason: Disconnect, win: true, none: true},
	{reason: Stalled, none: true},
	{reason: Fault, none: true},
	{reason: Unfinished, none: true},
}

// ReasonOf is the Reason for one of the engine's endings.
func ReasonOf(e engine.Ending) Reason {
	if e == engine.NotEnded {
		return Unfinished
	}
	return endings[slices.IndexFunc(endings[:], func(known ending) bool { return known.engine == e })].reason
}

func (r Reason) ending() ending {
	for _, e := range endings {
		if e.reason == r {
			return e
		}
	}
	return ending{}
}

func (r Reason) fits(o Outcome) bool {
	e := r.ending()
	return o == Drawn && e.draw || o == NoResult && e.none || o.Winner() != engine.NoPlayer && e.win
}

// Score is how a match stands.
type Score struct {
	Wins    [engine.MaxPlayers]int
	Players int // 0 is 2
	Draws   int
	// Broken is set after a game of two with no result, which ends the match.
	Broken bool
}

// Add counts a game.
func (s *Score) Add(o Outcome) {
	switch p := o.Winner(); {
	case p != engine.NoPlayer:
		s.Wins[p]++
	case o == Drawn:
		s.Draws++
	default:
		s.Broken = true
	}
}

// Outcome is the result of the match so far, and whether it is over. A match goes by games won (CR 100.6a),
// so drawn games are played again, until there have been bestOf of them.
func (s Score) Outcome(bestOf int) (o Outcome, over bool) {
	most := slices.Max(s.Wins[:])
	switch leader := slices.Index(s.Wins[:], most); {
	case most <= bestOf/2 && s.Draws < bestOf:
		return NoResult, s.Broken
	case !slices.Contains(s.Wins[leader+1:], most):
		return Won(engine.Player(leader)), true
	}
	return Drawn, true
}

// String is the wins of each seat, and the draws if there are any: 2-1, or 2-0-1.
func (s Score) String() string {
	var counts []string
	for _, n := range s.Wins[:max(s.Players, gamelog.LeastPlayers)] {
		counts = append(counts, strconv.Itoa(n))
	}
	if s.Draws > 0 {
		counts = append(counts, strconv.Itoa(s.Draws))
	}
	return strings.Join(counts, "-")
}

// NextChooser is who chooses to play or draw after a game of two with this chooser and outcome (CR 103.1).
func NextChooser(chooser engine.Player, o Outcome) engine.Player {
	if winner := o.Winner(); winner != engine.NoPlayer {
		return otherOfTwo(winner)
	}
	return chooser
}

// Score counts the record's games.
func (r *Record) Score() (s Score) {
	for _, g := range r.Games {
		s.Players = len(g.Players)
		s.Add(g.Result)
	}
	return s
}
