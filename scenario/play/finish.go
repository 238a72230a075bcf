package play

import (
	"slices"

	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/scenario/lang"
	"github.com/manaproof/manaproof/scenario/setup"
)

// finish fails a scenario for each way of passing without having tested what it seems to.
func (r *Run) finish() *fault {
	if r.options.Outside != nil {
		return r.finishOutside()
	}
	if f := r.looseEnds(); f != nil {
		return f
	}
	return r.otherOrder()
}

func (r *Run) looseEnds() *fault {
	g := &r.main
	r.finishing = true
	if r.budget = requestBudget; !r.started {
		if f := r.begin(); f != nil {
			return f
		}
	}
	if !g.checked {
		if f := g.ready(); f != nil {
			return f
		}
	}
	if f := r.unusedAnswer(); f != nil {
		return f
	}
	return r.unchecked()
}

// unchecked fails for a result, a loss or something under way that no check has taken notice of.
func (r *Run) unchecked() *fault {
	g, last := &r.main, setup.Origin{Step: r.lastAction}
	if g.req == nil {
		if r.sawResult {
			return r.unmentionedLoss()
		}
		return faultf(BadScenario, lang.Span{}, "the game ended, and no step checks the result").
			suggest(here, lang.Then, "Add: Then", g.outcome()).from(last)
	}
	if f := r.unmentionedLoss(); f != nil {
		return f
	}
	return r.unnoticed().from(last)
}

func (r *Run) unusedAnswer() *fault {
	g := &r.main
	for i := range r.c.answers {
		a := &r.c.answers[i]
		if queue := r.c.script[queueKey{a.Player, a.Reason}]; g.used[a.Player][a.Reason] == int32(len(queue)) || queue[g.used[a.Player][a.Reason]] != a || g.passOver(a) {
			continue
		}
		f := faultf(Unscripted, lang.Span{}, "%s's %q answer, %s, was never used", g.name(a.Player), a.Reason, lang.FormatList(a.Items, r.c.players))
		if !g.wasAsked(a.Player, a.Reason) {
			f.notef("%s was never asked %q with anything to pick.", g.name(a.Player), a.Reason)
		} else {
			f.notef("No further %q Request came, or only one with a single legal answer that is not this one.", a.Reason)
		}
		return f.from(a.Origin)
	}
	for _, s := range slices.Backward(r.c.start.chances) {
		if slices.Contains(g.s.UnusedChances(), s.chance()) {
			return faultf(Unscripted, lang.Span{}, "this flip or roll was never made").from(setup.Origin{Step: s.index})
		}
	}
	unused := g.s.UnusedPicks()
	for _, p := range r.c.start.picks {
		if slices.Contains(unused, p.identity) {
			return faultf(Unscripted, p.item.Span, "the random pick %s was never used", p.item.Format(r.c.players)).from(p.origin)
		}
	}
	return nil
}

// outcome is the check that says how the game stands.
func (g *game) outcome() string {
	result := g.board().Result()
	switch {
	case !result.Over():
		return "the game is not over"
	case result.Winner == engine.NoPlayer:
		return "the game is a draw"
	case g.board().Seats() > lang.FewestPlayers:
		return g.name(result.Winner) + " wins"
	}
	return g.standing(1 - result.Winner)
}
