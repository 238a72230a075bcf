package play

import (
	"slices"

	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/scenario/invariant"
	"github.com/manaproof/manaproof/scenario/lang"
	"github.com/manaproof/manaproof/scenario/setup"
)

// absent refuses an action of a player who has left the game.
func (g *game) absent(s *step) *fault {
	if s.Op >= lang.ResolveTop || g.board().InGame().Has(s.Player) {
		return nil
	}
	return g.untimely("%s has left the game", g.name(s.Player))
}

func (g *game) concede(p engine.Player) *fault {
	switch {
	case g.req == nil:
		return g.over()
	case int(p) >= g.board().Seats() || !g.board().InGame().Has(p):
		return faultf(Refused, lang.Span{}, "P%d is not in the game", p)
	}
	if !g.copied && g.run.tape.db != nil {
		g.run.tape.concede(p)
	}
	if !g.copied && g.run.options.OnConcede != nil {
		g.run.options.OnConcede(g.s, g.db, p)
	}
	before := g.mark()
	var err error
	if g.run.c.audited && !g.copied {
		g.req, err = g.run.monitor.Make(invariant.Concession(p))
	} else {
		err = engine.Concede(g.s, g.db, p)
		g.req = g.s.Pending()
	}
	return g.movedOn(before, err)
}

// concedeStep concedes, after which whatever the other players have under way goes on.
func (g *game) concedeStep(p engine.Player) *fault {
	if s := g.action.step; s != nil && s.Player == p {
		g.action = action{}
	}
	if s := g.goal.step; s != nil && s.declares() != 0 && s.Player == p {
		g.goal = goal{}
	}
	if f := g.concede(p); f != nil {
		return f
	}
	if g.takenBack() { // for want of what has left, which is no fault of the step that began it
		g.action = action{}
	}
	return g.settle()
}

// losers is the players who have lost, whether or not the game goes on.
func (g *game) losers() (set engine.PlayerSet) {
	for p, loss := range g.board().Result().Losses {
		if loss != engine.NotEnded {
			set |= engine.Player(p).Set()
		}
	}
	return set
}

// noteResult records what a check that holds has said of the result, and of who has lost.
func (r *Run) noteResult(s *step) {
	g := &r.main
	var told engine.PlayerSet
	switch {
	case s.Trial:
		return
	case s.Op == lang.Loses && !s.Not, s.Op == lang.IsInGame && s.Not:
		told = s.Player.Set()
	case s.Op == lang.Wins, s.Op == lang.IsDraw, s.Op == lang.IsOver && !s.Not, s.Op == lang.LogMatches:
		told = g.losers()
	case s.Op == lang.PositionIs:
		for _, p := range s.position.Players {
			if p.Lost != nil && *p.Lost != engine.NotEnded {
				told |= p.Seat.Set()
			}
		}
	}
	r.sawLosses |= told
	ofAll := slices.Contains([]lang.Op{lang.Wins, lang.IsDraw, lang.IsOver, lang.LogMatches}, s.Op)
	r.sawResult = r.sawResult || g.req == nil && (told != 0 || ofAll)
}

// unmentionedLoss fails for a player who has lost in play without any check's saying so. With two players, the result says it.
func (r *Run) unmentionedLoss() *fault {
	g := &r.main
	for p, given := range r.c.start.position.Players {
		loss := g.board().Result().Losses[p]
		if seat := engine.Player(p); loss != given.Loss && !r.sawLosses.Has(seat) && g.board().Seats() > lang.FewestPlayers {
			return faultf(BadScenario, lang.Span{}, "%s has lost, and no step checks that", g.name(seat)).
				suggest(here, lang.Then, "Add: Then", g.standing(seat)).from(setup.Origin{Step: r.lastAction})
		}
	}
	return nil
}

// standing is the check that says whether a player has lost.
func (g *game) standing(p engine.Player) string {
	if loss := g.board().Result().Losses[p]; loss != engine.NotEnded {
		return g.name(p) + " loses by " + loss.String()
	}
	return g.name(p) + " is in the game"
}

// knownLoss reports whether a check is about a player who has lost, which no answer to the waiting Request can change.
func (g *game) knownLoss(s *step) bool {
	return (s.Op == lang.Loses || s.Op == lang.IsInGame) && !g.board().InGame().Has(s.Player)
}
