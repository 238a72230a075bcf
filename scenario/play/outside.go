package play

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/scenario/lang"
	"github.com/manaproof/manaproof/scenario/wire"
)

// Outside is another engine, behind its adapter. It plays a whole scenario at once, and the checks are then judged here
// on the boards that it reports.
type Outside interface {
	Can(capability string) bool
	// Play returns a reply that has passed its Check.
	Play(*wire.Scenario) (*wire.Reply, error)
}

// witness is what an engine outside has said of the scenario.
type witness struct {
	sent  *encoder
	reply *wire.Reply
	board *wire.Board // where the judging has come to
	log   []string
}

// tell adds the board and the last events to a failure.
func (w *witness) tell(f *fault) {
	if w == nil || f.class == Unsupported {
		return
	}
	if f.Error = f.Note(section(eventsTitle, strings.Join(w.log[max(len(w.log)-recentEvents, 0):], "\n"))); w.board != nil {
		f.Error = f.Note(section(boardTitle, w.board.String()))
	}
}

func (r *Run) consult() *fault {
	r.main = game{run: r, db: r.c.db}
	sent := r.c.encode()
	if sent.fault != nil {
		return sent.fault
	}
	if lacking := slices.DeleteFunc(slices.Clone(sent.out.Needs), r.options.Outside.Can); len(lacking) > 0 {
		return faultf(Unsupported, lang.Span{}, "the adapter lacks a capability: %s", strings.Join(lacking, ", "))
	}
	if out := r.options.Trace; out != nil {
		fmt.Fprint(out, "  > ")
		_ = wire.Write(out, &sent.out) // as with the rest of a trace
	}
	reply, err := r.options.Outside.Play(&sent.out)
	if err != nil {
		return faultf(AdapterFault, lang.Span{}, "%v", err)
	}
	if out := r.options.Trace; out != nil {
		fmt.Fprint(out, "  < ")
		_ = wire.Write(out, reply)
	}
	r.witness = &witness{sent: sent, reply: reply}
	return nil
}

func (r *Run) takeOutside(s *step) *fault {
	if r.witness == nil {
		if f := r.consult(); f != nil {
			return f
		}
	}
	w := r.witness
	at := w.sent.index[s.index]
	if end := &w.reply.Ending; end.Kind != wire.Finished && end.Step <= at {
		return r.stopped()
	}
	if s.kind == lang.When {
		r.noticed, r.main.checked, r.main.blocking = notice{}, false, s.declares() == engine.Blockers
		if s.Op != lang.Answer && s.Op != lang.Pay {
			r.lastAction = s.index
		}
		return nil
	}
	said := &w.reply.Checkpoints[slices.IndexFunc(w.reply.Checkpoints, func(c wire.Checkpoint) bool { return c.Step == at })]
	if w.board != &said.Board {
		if err := r.look(said); err != nil {
			return faultf(AdapterFault, lang.Span{}, "the adapter failed: in the board of step %d, %v", at, err)
		}
		w.board = &said.Board
	}
	if q := said.Board.Question; s.Op == lang.AskedOptions && r.main.asks(s.Player, s.Reason) && q.Options == nil {
		return faultf(Incomparable, lang.Span{}, "the adapter can't list the options of this %q", q.Reason)
	}
	f := r.check(s)
	if f != nil && (f.class == Unscripted || s.Op == lang.WasAsked || s.checksRequest() && s.Reason != 0 && !r.main.asks(s.Player, s.Reason)) {
		r.ofQuestions(f)
	}
	return f
}

// ofQuestions makes a failure that is about which questions come incomparable, unless the engine claims to ask just ours.
func (r *Run) ofQuestions(f *fault) *fault {
	if !r.options.Outside.Can(wire.ExactQuestions) {
		f.class = Incomparable
	}
	return f
}

// stopped is the fault of a scenario that the engine did not play to its end.
func (r *Run) stopped() *fault {
	w := r.witness
	end := &w.reply.Ending
	w.board, w.log = cmp.Or(end.Board, w.board), end.Log
	class := map[string]Class{wire.Refused: Refused, wire.Unscripted: Unscripted, wire.Unsupported: Unsupported, wire.Incomparable: Incomparable, wire.Broken: Panicked}[end.Kind]
	f := faultf(class, lang.Span{}, "%s", cmp.Or(end.Why, "the engine stopped here: "+end.Kind))
	if class == Unscripted {
		return r.ofQuestions(f)
	}
	return f
}

func (r *Run) finishOutside() *fault {
	if r.finishing = true; r.witness.reply.Ending.Kind != wire.Finished {
		return r.stopped()
	}
	if g := &r.main; !g.checked {
		if f := g.ready(); f != nil {
			return r.ofQuestions(f)
		}
	}
	if f := r.unchecked(); f != nil {
		return f
	}
	return r.vacuous()
}

// vacuous fails a scenario that would pass whatever the cards did, in one of the ways that take our own engine to see.
func (r *Run) vacuous() *fault {
	var own Run
	failure := own.Play(r.c, Options{Quiet: true})
	if failure == nil || failure.Class != BadScenario && (failure.Class != Unscripted || own.openOrder == nil || !own.finishing) {
		return nil
	}
	// A scenario that expects another game than ours can seem to be at fault for that alone.
	if failure.Class == BadScenario && !r.c.steps[failure.Step].Trial && !r.c.steps[failure.Step].saysGone() {
		return nil
	}
	f := faultf(failure.Class, lang.Span{}, "%s", failure.Message).from(originOf(&r.c.steps[failure.Step]))
	f.Notes = failure.Notes
	return f
}
