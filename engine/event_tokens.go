package engine

import (
	"slices"

	"github.com/manaproof/manaproof/engine/compile"
	"github.com/manaproof/manaproof/engine/def"
)

// A replacement effect can make one creation of tokens into that of several kinds. Each kind is then a part, in an event of
// its own, and a further effect applies to all the parts at once (CR 614.5).

// otherParts lists the other parts of a creation that an effect applies to, and notes that it has had its chance at them all.
func (s *State) otherParts(at int32, r *active) (parts []int32) {
	for i := range size(s.events) {
		if whole := s.events[at].whole; i == at || whole == 0 || s.events[i].whole != whole {
			continue
		}
		if s.replaces(r, i) {
			parts = append(parts, i)
		}
		s.applied = append(s.applied, application{event: i, node: r.node.ID, scope: r.scope, stamp: s.stampOf(r)})
	}
	return parts
}

func (s *State) resizeOtherParts(at int32, r *active) {
	for _, i := range s.otherParts(at, r) {
		r.that.amount = s.events[i].amount
		s.events[i].amount = s.positive(r.node.Amount, &r.env)
	}
}

// changeTokens applies extra-tokens or other-tokens. What else was said of the tokens holds for the new ones too.
func (s *State) changeTokens(at int32, r *active) {
	if s.events[at].whole == 0 {
		s.events[at].whole = at + 1
	}
	parts, model := append(s.otherParts(at, r), at), s.events[at]
	model.amount, model.shape, model.cause = 0, 0, ByInstruction
	for _, i := range parts {
		model.amount += s.events[i].amount
	}
	tokens := compile.ItemsOf(r.node.List)
	if r.that.amount = model.amount; r.node.Amount != nil {
		tokens, model.amount = []*node{r.node.List}, s.positive(r.node.Amount, &r.env)
		parts = nil
	}
	for _, i := range parts {
		s.events[i].kind = evCancelled
	}
	earlier := slices.DeleteFunc(slices.Clone(s.applied), func(a application) bool { return a.event != at })
	for i := 0; i < len(tokens) && model.amount > 0; i++ {
		for _, a := range earlier {
			a.event = size(s.events)
			s.applied = append(s.applied, a)
		}
		model.word = tokens[i].Value
		s.emit(model)
	}
	s.batch = len(s.events)
}

// createsSuch reports whether the tokens of an event match a selector, before any continuous effect applies to them.
func (s *State) createsSuch(what *node, e *env, ev *event) bool {
	defer s.retract(s.suppose())
	s.supposeStandIn(FaceID(ev.word), KindToken, ev.player)
	rows := len(s.d.rows)
	for i := 0; i < len(s.effects) && ev.shape != 0; i++ {
		if fx := &s.effects[i]; fx.subject == NoRef && fx.copiable && fx.stamp == ev.shape && s.node(fx.node).Layers&(def.LayerType.Set()|def.LayerColor.Set()) != 0 {
			s.applyChange(s.node(fx.node), &env{scope: fx.scope}, NoRef, fx, 0)
		}
	}
	such := s.matches(what, e, NoRef)
	if len(s.d.rows) > rows {
		s.d.rows, s.d.rowOf[NoRef.Slot()] = s.d.rows[:rows], 0
	}
	return such
}
