package play

import (
	"strings"

	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/engine/def"
	"github.com/manaproof/manaproof/scenario/gamelog"
	"github.com/manaproof/manaproof/scenario/invariant"
)

// replayLines is the most choices that a failure prints.
const replayLines = 1000

// tape is every answer that the real game was given. It is kept apart from the game, which a panic may leave in any state.
type tape struct {
	db    *engine.DB
	picks []int
	ends  []int // of each answer in picks
	quits []concession
	given int // how many of the answers came before the first When or Then
}

// concession is a player's leaving, after so many answers.
type concession struct {
	after  int
	player engine.Player
}

func (t *tape) concede(p engine.Player) { t.quits = append(t.quits, concession{len(t.ends), p}) }

func (t *tape) reset(db *engine.DB) { *t = tape{db: db, picks: t.picks[:0], ends: t.ends[:0]} }

func (t *tape) add(choice engine.Choice) {
	t.picks = append(t.picks, choice...)
	t.ends = append(t.ends, len(t.picks))
}

// replay words the game up to a panic as a step that can stand in for the scenario's play, or returns "".
func (r *Run) replay() string {
	if r.tape.db == nil {
		return ""
	}
	var lines []string
	if r.begun {
		// The last answer is expected to panic again.
		_ = invariant.Guard(func() error { return r.tape.play(r.initial.Clone(), &lines) })
	}
	switch {
	case len(lines) == 0:
		return "Replay: the Given steps alone lead to this step."
	case len(lines) > replayLines:
		return "Replay: it is too long to show here, and --trace prints it."
	}
	return section("Replay, to put after the Given steps", "When these choices are made:\n  \"\"\"\n  "+
		strings.Join(append(lines, `"""`), "\n  "))
}

// play gives the answers to a game as it was set up, and adds a line for each that "these choices are made" needs.
func (t *tape) play(s *engine.State, lines *[]string) error {
	// That step is asked for the order of graveyards, even if the scenario was not.
	ordered := s.Settings.OrderGraveyards
	s.Settings.OrderGraveyards = true
	req, err := engine.Advance(s, t.db, nil)
	for next, from, quits := 0, 0, t.quits; req != nil && err == nil; {
		if len(quits) > 0 && quits[0].after == next {
			*lines = append(*lines, gamelog.FormatAction(engine.Action{Player: quits[0].player}))
			err = engine.Concede(s, t.db, quits[0].player)
			req, quits = s.Pending(), quits[1:]
			continue
		}
		var choice engine.Choice
		shown := next >= t.given
		switch {
		case !ordered && req.Reason == engine.OrderCards && req.Zone == def.Graveyard:
			choice = firstChoice(req)
		case next == len(t.ends):
			return nil
		default:
			choice, next, from = t.picks[from:t.ends[next]], next+1, t.ends[next]
		}
		if shown && (req.Reason == engine.Priority || !req.Forced()) {
			*lines = append(*lines, gamelog.FormatAction(engine.ActionOf(s, t.db, choice)))
		}
		req, err = engine.Advance(s, t.db, choice)
	}
	return err
}
