package play

import (
	"slices"

	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/engine/def"
	"github.com/manaproof/manaproof/scenario/lang"
	"github.com/manaproof/manaproof/scenario/setup"
)

// A script is a scenario's answers, in a queue for each player and reason.
type script map[queueKey][]*setup.Answer

type queueKey struct {
	player engine.Player
	reason engine.Reason
}

func (s *script) add(a *setup.Answer) {
	if *s == nil {
		*s = script{}
	}
	key := queueKey{a.Player, a.Reason}
	(*s)[key] = append((*s)[key], a)
}

// queued is the next answer for the waiting Request, or nil.
func (g *game) queued() *setup.Answer {
	for _, p := range [...]engine.Player{g.req.Decider, g.req.Player} {
		if queue, used := g.run.c.script[queueKey{p, g.req.Reason}], g.used[p][g.req.Reason]; int(used) < len(queue) {
			return queue[used]
		}
	}
	return nil
}

// fromScript answers the waiting Request from its queue, or by itself if it is forced.
func (g *game) fromScript() (moved bool, f *fault) {
	forced := g.forced()
	for a := g.queued(); a != nil && len(g.run.unasked) > 0 && !g.accepts(a.Items) && g.passOver(a); {
		a = g.queued()
	}
	if a := g.queued(); a != nil && (!forced || g.accepts(a.Items)) {
		g.used[a.Player][a.Reason]++
		return true, g.answer(a.Items).from(a.Origin)
	}
	if !forced && g.leavesOrderOpen() {
		return true, g.takeAnyOrder()
	}
	if !forced {
		return false, nil
	}
	if s := g.comingAnswer(); s != nil && g.accepts(s.List) {
		g.run.early = append(g.run.early, s.index)
		return true, g.answer(s.List).from(originOf(s))
	}
	return true, g.answerForced()
}

// comingAnswer is the "answers" step that comes right after this one, if it is for the waiting Request. Taking it at once
// lets it choose among interchangeable options.
func (g *game) comingAnswer() *step {
	r := g.run
	if g.copied {
		return nil
	}
	// The first When or Then starts the game, and may itself be the answer.
	for i := r.at; i < len(r.c.steps); i++ {
		switch s := &r.c.steps[i]; {
		case i == r.at && r.begun, slices.Contains(r.early, i), s.merged, s.kind == lang.Then && !s.checksRequest():
		case s.kind == lang.When && s.Op == lang.Answer && g.asks(s.Player, s.Reason):
			return s
		default:
			return nil
		}
	}
	return nil
}

// answersAgain reports whether a step that a forced Request has taken was meant for the like Request that waits now,
// since no other step is there for it.
func (r *Run) answersAgain(s *step) bool {
	if !r.main.asks(s.Player, s.Reason) {
		return false
	}
	for i := s.index + 1; i < len(r.c.steps); i++ {
		if next := &r.c.steps[i]; !slices.Contains(r.early, i) {
			return next.Op != lang.Answer && !next.checksRequest() || next.Reason != s.Reason
		}
	}
	return true
}

func (g *game) answerStep(s *step) *fault {
	if !g.asks(s.Player, s.Reason) {
		return g.notAsked(Unscripted, s)
	}
	if f := g.answer(s.List); f != nil {
		return f
	}
	return g.settle()
}

func (g *game) accepts(items []lang.Item) bool {
	c := g.fork()
	defer c.release()
	return c.answer(items) == nil
}

// keepsOrder reports whether the Request is for cards that reach a graveyard, which need no answer.
func (g *game) keepsOrder() bool {
	return g.req.Reason == engine.OrderCards && g.req.Zone == def.Graveyard
}

// obvious reports whether the waiting Request, by itself, has one legal answer or only interchangeable ones.
func (g *game) obvious() bool {
	req := g.req
	if req.Forced() {
		return true
	}
	return req.Min == req.Max && !slices.ContainsFunc(req.Options[1:], func(o engine.Option) bool {
		return o.Object == engine.NoRef || !engine.Interchangeable(g.s, g.db, req.Options[0], o)
	})
}

// forced reports whether the whole decision that starts with the waiting Request needs no answer.
func (g *game) forced() bool {
	if g.keepsOrder() {
		return true
	}
	offersAll := g.req.Form == engine.Set || g.req.Reason == engine.OrderTriggers // later picks are among the triggers that are left
	if obvious := g.obvious(); !obvious || offersAll {
		return obvious
	}
	c := g.fork()
	defer c.release()
	for c.obvious() {
		if c.takeFirst() != nil || !c.continues() {
			return true
		}
	}
	return false
}

func (g *game) takeFirst() *fault {
	if g.req.Min == 1 {
		return g.take(0)
	}
	return g.advance(firstChoice(g.req))
}

// firstChoice picks as few options as it may, in their own order.
func firstChoice(req *engine.Request) engine.Choice {
	choice := make(engine.Choice, req.Min)
	for i := range choice {
		choice[i] = i
	}
	return choice
}

func (g *game) answerForced() *fault {
	if !g.copied {
		g.run.forced[g.req.Player].add(g.req.Reason)
	}
	for {
		if f := g.takeFirst(); f != nil || !g.continues() {
			return f
		}
	}
}
