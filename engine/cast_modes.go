package engine

import "github.com/manaproof/manaproof/engine/def"

// pricesModes reports whether the modes that are chosen for a spell could change its cost.
func (s *State) pricesModes(item *stackItem) bool {
	a := s.node(item.scope.ability)
	return a.Modes != nil && (item.isSpell() && (a.PricesModes || s.hasTerms(item) && len(s.terms(item, def.OpExtraCost)) > 0) || s.pricesTargets(item))
}

// canAddModes reports whether the modes chosen so far, with some more from an index on if need be, can be carried through.
func (s *State) canAddModes(item *stackItem, from int) bool {
	modes := s.node(item.scope.ability).Modes
	least, most := s.modeBounds(item)
	chosen := worthOf(modes, item.modes)
	if chosen >= max(1, least) {
		return chosen <= most && s.canPropose(item)
	}
	for i := from; i < len(modes.Body.Items); i++ {
		if trial := *item; item.modes&(1<<i) == 0 {
			if trial.modes |= 1 << i; s.canAddModes(&trial, i+1) {
				return true
			}
		}
	}
	return least == 0 && s.canFinish(item)
}

// chooseModes offers the modes for which targets can be chosen (CR 700.2a, CR 700.2b).
func (s *State) chooseModes(item *stackItem, modes *node) bool {
	if s.pricesModes(item) || modes.Has(def.FlagRepeating|def.FlagEachPlayer) {
		return s.choosePricedModes(item, modes)
	}
	trial := *item
	for i := range modes.Body.Items {
		if trial.modes = 1 << i; trial.modes&s.spentModes(item) == 0 && s.canPropose(&trial) {
			s.offer(Option{Kind: OptNumber, N: int32(i + 1)})
		}
	}
	least, most := s.modeBounds(item)
	picks, ok := s.ask(Question{Player: item.scope.you, Reason: Mode, Source: item.ref, Min: least, Max: most})
	for _, pick := range picks {
		item.modes |= 1 << (pick.N - 1)
	}
	return ok
}

// choosePricedModes asks for one mode at a time, since each leaves less to pay for the others.
func (s *State) choosePricedModes(item *stackItem, modes *node) bool {
	chosen := *item
	least, _ := s.modeBounds(item)
	for q := (Question{Player: item.scope.you, Reason: Mode, Form: Series, Source: item.ref}); ; q.Piece++ {
		if q.Piece >= least {
			s.offer(Option{Kind: OptDone})
		}
		none := len(s.options)
		for i := range len(modes.Body.Items) / copiesOf(modes) {
			trial := chosen
			if trial.modes = withMode(modes, trial.modes, i); trial.modes != chosen.modes && s.canAddModes(&trial, 0) {
				s.offer(Option{Kind: OptNumber, N: int32(i + 1)})
			}
		}
		if len(s.options) == none {
			s.options = s.options[:0]
			break
		}
		pick, ok := s.askOne(q)
		if !ok {
			return false
		}
		if pick.Kind == OptDone {
			break
		}
		chosen.modes = withMode(modes, chosen.modes, int(pick.N)-1)
	}
	item.modes = chosen.modes
	return true
}

// copiesOf is how often each mode has been written out, so that it can be chosen that often.
func copiesOf(modes *node) int { return max(1, int(modes.N)) }

// withMode adds a printed mode, counted from 0, to those chosen, if it can be chosen once more.
func withMode(modes *node, chosen uint32, printed int) uint32 {
	copies := copiesOf(modes)
	free := ^chosen & ((1<<copies - 1) << (printed * copies))
	return chosen | free&-free
}

// modeBounds is how many modes are to be chosen: all, if a cost says so (CR 702.42a).
func (s *State) modeBounds(item *stackItem) (least, most int) {
	modes := s.node(item.scope.ability).Modes
	if i := s.choiceWith(item.ref, def.FlagAll); i >= 0 && s.node(s.castChoices[i].term).Op == def.OpOptionalCost {
		return len(modes.Body.Items), len(modes.Body.Items)
	}
	return s.bounds(modes, &env{scope: item.scope})
}

// worthOf is how many some chosen modes count as (CR 700.2i).
func worthOf(modes *node, chosen uint32) (worth int) {
	for i, mode := range modes.Body.Items {
		switch {
		case chosen&(1<<i) == 0:
		case mode.Amount != nil:
			worth += int(mode.Amount.N)
		default:
			worth++
		}
	}
	return worth
}

// spentModes is the modes that can't be chosen for an ability, because they have been.
func (s *State) spentModes(item *stackItem) (spent uint32) {
	modes := s.node(item.scope.ability).Modes
	if modes == nil || modes.Until == nil {
		return 0
	}
	for i := range s.history {
		if ev := &s.history[i]; ev.kind == EvChoose && ev.object == item.scope.self && ev.word == uint32(modes.ID) {
			spent |= uint32(ev.amount)
		}
	}
	return spent | uint32(s.boundNumber(&item.scope, exhausted(modes)))
}

// spendModes notes the modes that have been chosen, if they can't be again.
func (s *State) spendModes(item *stackItem) {
	switch modes := s.node(item.scope.ability).Modes; {
	case modes == nil || modes.Until == nil:
	case modes.Until.Op == def.OpForever:
		s.bind(binding{key: uint32(item.scope.self), name: exhausted(modes), kind: boundNumber, n: int32(item.modes)})
	default:
		s.history = append(s.history, event{kind: EvChoose, object: item.scope.self, word: uint32(modes.ID), amount: int32(item.modes)})
		s.touch(def.DepHistory)
	}
}
