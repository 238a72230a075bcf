package play

import (
	"cmp"
	"slices"
	"strings"

	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/scenario/lang"
	"github.com/manaproof/manaproof/scenario/wire"
)

// Served is our own engine behind the protocol. It knows a scenario only by what the protocol says of it.
type Served struct{ Env *Env }

// Can is true, since our engine has every capability.
func (Served) Can(string) bool { return true }

// Play never returns an error: a scenario that makes no sense is unsupported.
func (s Served) Play(sc *wire.Scenario) (*wire.Reply, error) {
	reply := &wire.Reply{ID: sc.ID}
	var r Run
	var d *decoder
	if f := r.guarded(func() *fault { d = decode(s.Env, sc); return nil }); f != nil {
		reply.Ending = wire.Ending{Kind: wire.Broken, Why: f.Message}
		return reply, nil
	}
	if d.err != nil {
		reply.Ending = wire.Ending{Kind: wire.Unsupported, Why: d.err.Error()}
		return reply, nil
	}
	r.Start(d.Compiled, Options{})
	for i := range d.steps {
		r.at = i
		if f := r.guarded(func() *fault { return r.serve(d, &d.steps[i], reply) }); f != nil {
			reply.Ending = r.ending(d, f, d.index[i])
			return reply, nil
		}
	}
	reply.Ending = wire.Ending{Kind: wire.Finished, Step: len(sc.Steps)}
	if f := r.guarded(r.leftOver); f != nil {
		reply.Ending = r.ending(d, f, len(sc.Steps))
	}
	return reply, nil
}

func (r *Run) serve(d *decoder, s *step, reply *wire.Reply) *fault {
	if s.kind == lang.When {
		return r.take(s)
	}
	g := &r.main
	if r.budget = requestBudget; !r.started {
		if f := r.begin(); f != nil {
			return f
		}
	}
	atRequest, f := r.reach(s)
	if f != nil && (f.class != Unscripted || g.req == nil || f.origin != nil) {
		return f // a question that waits is for the checks to judge
	}
	point := wire.Checkpoint{Step: d.index[s.index]}
	if s.Trial {
		if point.Trial, f = g.trial(s); f != nil {
			return f
		}
	}
	g.bindFirst(s.Cards)
	g.checked = g.checked || atRequest
	point.Board = d.observe(g, s.checksRequest())
	reply.Checkpoints = append(reply.Checkpoints, point)
	return nil
}

func (g *game) trial(s *step) (*wire.Trial, *fault) {
	if s.Op == lang.Answer && !g.asks(s.Player, s.Reason) {
		return nil, g.notAsked(Unscripted, s)
	}
	f := g.attempt(s)
	switch {
	case f == nil:
		return &wire.Trial{Allowed: new(true)}, nil
	case f.refusal == nil || f.origin != nil && f.origin.Step != s.index:
		f.Message = "the action could not be tried: " + f.Message
		return nil, f
	}
	t := &wire.Trial{Allowed: new(false), Why: strings.Join(f.refusal.notes(), "\n")}
	t.Causes = slices.DeleteFunc(slices.Clone(wire.Causes), func(name string) bool {
		return !f.refusal.has(name) && (name != wire.ManaAlone || !f.refusal.manaAlone())
	})
	return t, nil
}

func (g *game) bindFirst(list []lang.Cards) {
	var taken []engine.Ref
	for i := range list {
		if found := without(g.matcher(&list[i].Item).in(everywhere...), taken); len(found) > 0 {
			taken = append(taken, found[0])
			g.bind(&list[i], new(g.inspect(found[0])))
		}
	}
}

func (r *Run) leftOver() *fault {
	if r.finishing = true; !r.started {
		return r.begin()
	}
	if g := &r.main; len(g.s.UnusedChances())+len(g.s.UnusedPicks()) > 0 {
		return faultf(Unscripted, lang.Span{}, "a random pick, flip or roll was never made")
	}
	return r.unusedAnswer()
}

func (r *Run) ending(d *decoder, f *fault, step int) wire.Ending {
	kind := cmp.Or(map[Class]string{Unscripted: wire.Unscripted, OutOfBudget: wire.Broken, Panicked: wire.Broken}[f.class], wire.Refused)
	if f.refusal != nil {
		f.Notes = append(f.refusal.notes(), f.Notes...)
	}
	end := wire.Ending{Kind: kind, Step: step, Why: strings.Join(append([]string{f.Message}, f.Notes...), "\n")}
	if r.started {
		_ = r.guarded(func() *fault { // a fault in telling the story must not hide the ending
			events, _ := r.story().Recent(recentEvents)
			end.Board, end.Log = new(d.observe(&r.main, false)), strings.Split(strings.TrimRight(events, "\n"), "\n")
			return nil
		})
	}
	return end
}
