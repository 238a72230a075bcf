package play

import (
	"errors"
	"fmt"
	"slices"

	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/engine/def"
	"github.com/manaproof/manaproof/scenario/lang"
)

// requestBudget is the most Requests that one step answers, on the real game and its copies together.
const requestBudget = 200_000

// game is an engine State with everything that the scenario has under way in it. A copy can be played apart.
type game struct {
	run *Run
	s   *engine.State
	db  *engine.DB
	req *engine.Request // nil once the game is over
	// seen stands in for s while another engine plays. Such a game can only be looked at.
	seen *observed

	copied   bool
	checked  bool // a Then has looked at the waiting Request
	declared bool // a trial has reached its declaration
	blocking bool // one player has declared blockers, and nobody has had priority since
	goal     goal
	action   action
	used     [engine.MaxPlayers][engine.ReasonLimit]int32 // answers taken from each queue
	asked    [engine.MaxPlayers]reasons
	answered [engine.MaxPlayers]reasons // of the Requests since the last priority, forced ones included
	choice   [1]int
}

// fork returns a copy, which the caller releases.
func (g *game) fork() *game {
	r := g.run
	var c *game
	if n := len(r.spare); n > 0 {
		c, r.spare = r.spare[n-1], r.spare[:n-1]
	} else {
		c = &game{s: new(engine.State)}
	}
	s := c.s
	g.s.CloneInto(s)
	*c = *g
	c.s, c.req, c.copied = s, s.Pending(), true
	return c
}

func (g *game) release() { g.run.spare = append(g.run.spare, g) }

func (g *game) name(p engine.Player) string { return g.run.c.players[p] }

func (g *game) stack() []engine.Ref { return g.board().Zone(def.Stack, 0) }

// advance answers the waiting Request.
func (g *game) advance(choice engine.Choice) *fault {
	r := g.run
	if r.budget--; r.budget < 0 {
		return faultf(OutOfBudget, lang.Span{}, "this step went through too many Requests without coming to an end")
	}
	if req := g.req; req != nil {
		g.remember(choice)
		if !g.copied && r.tape.db != nil {
			r.tape.add(choice)
		}
		if !g.copied && r.options.OnRequest != nil {
			r.options.OnRequest(g.s, g.db, req, choice)
		}
		if !g.copied && r.options.Trace != nil {
			fmt.Fprintf(r.options.Trace, "  ? %s, %s: %s\n", g.name(req.Player), req.Reason, g.describeChoice(choice))
		}
	}
	var err error
	before := g.mark()
	if r.c.audited && !g.copied {
		g.req, err = r.monitor.Advance(choice)
	} else {
		g.req, err = engine.Advance(g.s, g.db, choice)
	}
	return g.movedOn(before, err)
}

// mark is what must be known of a game from before it moves on.
type mark struct {
	entries int // of the journal
	hands   [engine.MaxPlayers]int
}

func (g *game) mark() mark {
	m := mark{entries: len(g.run.journal.Entries)}
	for p := range engine.Player(g.s.Seats()) {
		m.hands[p] = len(g.s.Zone(def.Hand, p))
	}
	return m
}

// movedOn takes note of what the engine has done since a mark, which ended with this error.
func (g *game) movedOn(before mark, err error) *fault {
	r := g.run
	g.checked = false
	if r.c.history && !g.copied && g.req != nil && g.req.Reason == engine.Search && !g.continues() {
		g.noteSearch()
	}
	if r.c.spare && !g.copied {
		g.noteUnasked(r.journal.Entries[min(before.entries, len(r.journal.Entries)):], before.hands)
	}
	if !g.copied && r.options.Trace != nil {
		r.traceEvents()
	}
	switch {
	case err == nil:
		return nil
	case errors.Is(err, engine.ErrBudget) || errors.Is(err, engine.ErrTooLarge):
		return faultf(OutOfBudget, lang.Span{}, "%v", err)
	case r.c.audited && !g.copied:
		return broken(err)
	}
	return faultf(Panicked, lang.Span{}, "the engine rejected one of its own options: %v", err)
}

// take answers with the one option at this index.
func (g *game) take(option int) *fault {
	g.choice[0] = option
	return g.advance(g.choice[:])
}

// remember keeps track of passes, and of who has been asked what.
func (g *game) remember(choice engine.Choice) {
	req := g.req
	g.answered[req.Player].add(req.Reason)
	if req.Reason == engine.Priority {
		g.answered = [engine.MaxPlayers]reasons{}
		g.blocking = false
	}
	picked := func(i int) bool {
		o := req.Options[i]
		return o.Kind != engine.OptNo && o.Kind != engine.OptDone && (o.Kind != engine.OptNumber || o.N != 0)
	}
	if !req.Forced() || slices.ContainsFunc(choice, picked) {
		g.asked[req.Player].add(req.Reason)
		g.asked[req.Decider].add(req.Reason)
	}
}

func (g *game) wasAsked(p engine.Player, reason engine.Reason) bool {
	return g.asked[p].has(reason) || g.asks(p, reason)
}

// asks reports whether the waiting Request has this reason and is p's, or is decided by p.
func (g *game) asks(p engine.Player, reason engine.Reason) bool {
	return g.req != nil && g.req.Reason == reason && (g.req.Player == p || g.req.Decider == p)
}

// offered is the index of the first option of this kind, or -1.
func (g *game) offered(kind engine.OptionKind) int {
	return slices.IndexFunc(g.req.Options, func(o engine.Option) bool { return o.Kind == kind })
}

// continues reports whether the waiting Request is a further piece of the decision before it.
func (g *game) continues() bool { return g.req != nil && g.req.Piece > 0 }

// settle plays until what is under way is done, or a Request comes that the scenario has not answered.
func (g *game) settle() *fault {
	for g.req != nil {
		moved, f := g.followAction()
		if f == nil && !moved {
			moved, f = g.respond()
		}
		if f != nil || !moved {
			return f
		}
	}
	g.goal, g.action = goal{}, action{}
	return nil
}

// respond answers the waiting Request if the scenario says how.
func (g *game) respond() (moved bool, f *fault) {
	switch g.req.Reason {
	case engine.Priority:
		return g.playOn()
	case engine.Attackers, engine.Blockers:
		return g.atDeclaration()
	case engine.Bands:
		return true, g.take(g.offered(engine.OptDone))
	case engine.PayMana:
		if g.paymentComes() {
			return false, nil
		}
		return g.payAutomatically()
	}
	return g.fromScript()
}

// ready fails if a Request other than priority waits. A declaration in which nothing can be declared has waited
// only in case the next step wanted to see it, and so have the blocks that come after another player's.
func (g *game) ready() *fault {
	for g.req != nil && g.req.Reason != engine.Priority {
		if declaring := g.req.Reason == engine.Attackers || g.req.Reason == engine.Blockers; !declaring || g.seen != nil ||
			len(g.req.Options) > 1 && !g.blocking || g.offered(engine.OptDone) < 0 {
			return g.unanswered()
		}
		if f := g.take(g.offered(engine.OptDone)); f != nil {
			return f
		}
		if f := g.settle(); f != nil {
			return f
		}
	}
	return nil
}

// perform takes a When step.
func (g *game) perform(s *step) *fault {
	if g.req == nil {
		return g.over()
	}
	if f := g.absent(s); f != nil {
		return f
	}
	switch {
	case s.Op == lang.Answer:
		return g.answerStep(s)
	case s.Op == lang.Pay:
		return g.payStep(s)
	case g.paysForWaitingSpell(s):
		return g.finishCast(s)
	case s.Op == lang.MakeChoices:
		return g.makeChoices(s)
	case s.Op == lang.PlayAtRandom:
		return g.playAtRandom(s.N)
	case s.declares() != 0:
		return g.playToDeclaration(s)
	case s.Op == lang.Concede && g.checked:
		return g.concedeStep(s.Player)
	}
	if f := g.ready(); f != nil {
		return f
	}
	switch {
	case g.req == nil:
		return g.over()
	case s.Op == lang.Concede:
		return g.concedeStep(s.Player)
	case s.Op >= lang.ResolveTop:
		return g.playTowards(s)
	}
	return g.takeAction(s)
}

func (g *game) over() *fault {
	return faultf(Refused, lang.Span{}, "the game is already over: %s", g.outcome())
}
