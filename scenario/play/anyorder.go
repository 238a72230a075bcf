package play

import (
	"slices"

	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/scenario/lang"
	"github.com/manaproof/manaproof/scenario/setup"
)

// leavesOrderOpen reports whether the waiting Request orders triggers of one ability, and the steps say nothing of it.
// The scenario then claims that the order doesn't matter, and is played in the reverse order too.
func (g *game) leavesOrderOpen() bool {
	if g.req.Reason != engine.OrderTriggers || slices.ContainsFunc(g.req.Options[1:], func(o engine.Option) bool {
		return !engine.SameAbility(g.s, g.db, g.req.Options[0], o)
	}) {
		return false
	}
	r := g.run
	for i := r.at; i < len(r.c.steps); i++ {
		switch s := &r.c.steps[i]; {
		case s.Reason == engine.OrderTriggers && (s.Op == lang.Answer || s.checksRequest()) && !slices.Contains(r.early, i):
			return false
		case s.kind == lang.When && i > r.at && !s.merged:
			return true
		}
	}
	return true
}

func (g *game) takeAnyOrder() *fault {
	r := g.run
	if !g.copied && r.openOrder == nil {
		r.openOrder = g.noteRequest(faultf(Unscripted, lang.Span{}, "%s, and the scenario passes in only one order", g.question())).from(setup.Origin{Step: r.at})
	}
	for {
		pick := 0
		if r.options.reversed {
			pick = len(g.req.Options) - 1
		}
		if f := g.take(pick); f != nil || !g.continues() {
			return f
		}
	}
}

// otherOrder plays a scenario that left an order open once more, with each such order reversed.
func (r *Run) otherOrder() *fault {
	if r.openOrder == nil || r.options.reversed {
		return nil
	}
	if failure := new(Run).Play(r.c, Options{Variant: r.options.Variant, Engine: r.options.Engine, Quiet: true, reversed: true}); failure != nil {
		return r.openOrder.notef("In the reverse order: %s", failure.Message)
	}
	return nil
}
