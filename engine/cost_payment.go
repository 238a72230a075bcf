package engine

import (
	"slices"

	"github.com/manaproof/manaproof/engine/def"
)

// The points that a payment goes through. Its i counts the parts that have been paid.
const (
	payAsk      uint8 = iota // mana abilities may be activated (CR 601.2g)
	payFromPool              // sources have been tapped automatically
	payParts
)

// pay starts the payment of a bill. When it ends, the frame that was on top learns whether it went through.
func (s *State) pay(b *totalCost) {
	s.costsDue = append(s.costsDue, *b)
	s.push(frame{kind: framePay})
}

func (s *State) endPayment(paid bool) {
	b := &s.costsDue[len(s.costsDue)-1]
	if item := s.item(b.object); item != nil {
		item.spent = b.spent
	}
	s.costsDue = s.costsDue[:len(s.costsDue)-1]
	s.pop()
	s.frames[len(s.frames)-1].paid = paid
}

func (s *State) runPay(f *frame) {
	b := &s.costsDue[len(s.costsDue)-1]
	if !s.inGame.Has(b.player) { // CR 800.4f
		s.endPayment(false)
		return
	}
	if f.pc != payParts && !b.mana.Free() {
		s.payMana(f, b)
		return
	}
	if f.pc != payParts && s.journal != nil && b.spent.Total() > 0 {
		s.logWord(EvSpendMana, b.player, NoRef, b.scope.self, b.spent.String())
	}
	if f.pc != payParts && b.costs != [2]nodeID{} && s.whyNotPay(b).why != 0 { // the mana abilities have used up what another part needs
		s.endPayment(false)
		return
	}
	f.pc = payParts
	if parts := s.parts(b); int(f.i) == len(parts) {
		s.endPayment(true)
	} else if s.payPart(b, parts[f.i]) {
		f.i++
	}
}

// payMana takes one step toward paying a bill's mana.
func (s *State) payMana(f *frame, b *totalCost) {
	pick, ok := s.choosePayment(b, f.pc == payFromPool)
	if !ok {
		return
	}
	f.pc = payAsk
	switch pick.Kind {
	case OptPayPool:
		s.spendPool(b)
	case OptPayAuto:
		s.tapPlanned(b)
		f.pc = payFromPool
	case OptSpend:
		at := slices.IndexFunc(s.unspent, func(m unspentMana) bool { return m.option() == pick && m.player == b.player })
		symbol, _ := s.useFor(b, s.unitOf(b, s.unspent[at].kind, s.unspent[at].only, pick.Object), int32(at))
		b.payOff(symbol)
		s.spendOne(b, at)
	case OptConvoke:
		b.payOff(int(pick.N))
		b.how |= convoked
		s.emit(s.happening(EvTap, pick.Object, b.scope.self)).cause = ByCost
	case OptMana, OptSpecial:
		sup := s.gather(b)
		if i, w := sup.find(pick); sup.ways[w].cost.Value(0) > 0 {
			s.survives(b, i, sup.ways[w], NoRef)
			kinds := make([]unspentMana, len(sup.spent))
			for k, at := range sup.spent {
				kinds[k] = s.unspent[at]
			}
			for _, m := range kinds {
				s.spendOne(&totalCost{}, slices.Index(s.unspent, m))
			}
		}
		s.take(b.player, pick, manaPaid)
	default:
		s.endPayment(false)
	}
}

// choosePayment finds out how the player goes on. The option has no kind if there is no way.
func (s *State) choosePayment(b *totalCost, tapped bool) (Option, bool) {
	if picks, ok := s.answered(); ok {
		return picks[0], true
	}
	covered := false
	if need := demandOf(&b.mana); len(s.unspent) > 0 {
		covered = need.shortfall(s.gatherPool(b).easy) == 0
	}
	switch {
	case covered && (tapped || s.Settings.AutoMana):
		return Option{Kind: OptPayPool}, true
	case covered:
		s.offer(Option{Kind: OptPayPool})
	case !s.gather(b).planTaps():
	case s.Settings.AutoMana:
		return Option{Kind: OptPayAuto}, true
	default:
		s.offer(Option{Kind: OptPayAuto})
	}
	s.offerSources(b)
	s.offerPooled(b)
	if len(s.options) == 0 {
		return Option{}, true
	}
	q := Question{Player: b.player, Reason: PayMana, Source: b.object}
	if q.Source == NoRef {
		q.Source = b.scope.self
	}
	return s.askOne(q)
}

// offerSources offers each way that leaves the bill payable.
func (s *State) offerSources(b *totalCost) {
	sup := s.gather(b)
	short := sup.need.shortfall(sup.easy[:sup.inPool])
	for i := 0; i < len(sup.sources); i++ {
		for w := sup.sources[i].from; w < sup.sources[i].to; w++ {
			way := sup.ways[w]
			if b.how&fromLandsOnly != 0 && way.cost.Value(0) == 0 && sup.need.shortfall(sup.joined(sup.easy[:sup.inPool], way.out)) == short {
				continue
			}
			way.out = slices.Clone(way.out) // the supply may be gathered anew
			switch src := sup.sources[i]; {
			case way.ability == nil:
				s.offerConvoke(b, i, way)
			case src.plain && src.to-src.from == 1, way.eats == nil && s.survives(b, i, way, NoRef), way.eats != nil && s.someVictim(b, i, way):
				s.offer(way.option)
			}
		}
	}
}

func (s *State) someVictim(b *totalCost, i int, w way) bool {
	own := totalCost{scope: w.scope, costs: [2]nodeID{w.ability.Cost.ID}, times: 1, player: b.player}
	return slices.ContainsFunc(s.costObjects(&own, w.eats), func(r Ref) bool { return s.survives(b, i, w, r) })
}

// expendable keeps those of a mana ability's possible sacrifices that leave payable the bill that it is activated for.
func (s *State) expendable(own *totalCost, fodder []Ref) []Ref {
	outer := s.costsDue[len(s.costsDue)-2]
	way := s.frames[len(s.frames)-2].way
	sup := s.gather(&outer)
	for i, src := range sup.sources {
		for _, w := range sup.ways[src.from:src.to] {
			if w.eats == nil || w.ability.ID != own.scope.ability || src.ref != own.scope.self || w.option.Way != way {
				continue
			}
			w.out, w.cost = slices.Clone(w.out), def.ManaCost{}
			if kept := slices.DeleteFunc(s.copyOf(fodder), func(r Ref) bool { return !s.survives(&outer, i, w, r) }); len(kept) > 0 {
				return kept
			}
			return fodder
		}
	}
	return fodder
}

// offerConvoke offers a creature for each symbol that it could pay.
func (s *State) offerConvoke(b *totalCost, i int, w way) {
	colors := w.out[0].types
	w.out = nil
	for symbol := range def.Symbols + 1 {
		if rest := *b; b.owes(symbol, colors) {
			rest.how |= convoked
			if rest.payOff(symbol); s.survives(&rest, i, w, NoRef) {
				s.offer(Option{Kind: OptConvoke, Object: w.option.Object, N: int32(symbol)})
			}
		}
	}
}

// owes reports whether a bill has a symbol left that mana of these types can pay. def.Symbols stands for generic mana.
func (b *totalCost) owes(symbol int, types def.Colors) bool {
	if symbol == def.Symbols {
		return b.mana.Generic > 0
	}
	return b.mana.Pips[symbol] > 0 && def.SymbolTypes[symbol]&types != 0
}

func (b *totalCost) payOff(symbol int) {
	if symbol == def.Symbols {
		b.mana.Generic--
	} else {
		b.mana.Pips[symbol]--
	}
}

func (m unspentMana) option() Option {
	return Option{Kind: OptSpend, Object: m.source, N: int32(m.kind)}
}

// offerPooled lets the player say which mana to spend, when the pool holds more than is needed and not all of one kind.
func (s *State) offerPooled(b *totalCost) {
	sup := s.gather(b)
	pool := slices.Clone(sup.easy[:sup.inPool])
	if sup.need.shortfall(pool) > 0 || int32(len(pool)) == b.mana.Value(0) {
		return
	}
	first := len(s.options)
	for i, u := range pool {
		m := s.unspent[u.pooled-1]
		same := func(other unit) bool {
			o := s.unspent[other.pooled-1]
			return o.kind == m.kind && o.only == m.only && o.lasts == m.lasts
		}
		if _, ok := s.useFor(b, u, u.pooled-1); ok && !slices.ContainsFunc(pool[:i], same) && !slices.Contains(s.options[first:], m.option()) {
			s.offer(m.option())
		}
	}
	if len(s.options) == first+1 {
		s.options = s.options[:first]
	}
}

// useFor finds a symbol that the pooled mana at an index can pay, such that the rest of the pool pays the rest of the bill.
func (s *State) useFor(b *totalCost, u unit, at int32) (symbol int, ok bool) {
	sup := s.gather(b)
	mark, pool := len(sup.units), sup.easy[:sup.inPool]
	i := slices.IndexFunc(pool, func(other unit) bool { return s.unspent[other.pooled-1] == s.unspent[at] })
	symbol, ok = b.symbolFor(u, sup.joined(pool[:i], pool[i+1:]))
	sup.units = sup.units[:mark]
	return symbol, ok
}

// symbolFor finds a symbol that one unit can pay such that the others pay the rest.
func (b *totalCost) symbolFor(u unit, others []unit) (int, bool) {
	for symbol := range def.Symbols + 1 {
		if !u.offBill && b.owes(symbol, u.types) {
			rest := totalCost{mana: b.mana}
			rest.payOff(symbol)
			if need := demandOf(&rest.mana); need.shortfall(others) == 0 {
				return symbol, true
			}
		}
	}
	return 0, false
}

// spendOne takes one mana out of the pool.
func (s *State) spendOne(b *totalCost, at int) {
	b.spent[s.unspent[at].kind]++
	s.touchPool(s.unspent[at].player)
	s.unspent = slices.Delete(s.unspent, at, at+1)
}

// spendPool pays the rest of a bill from the pool: first with mana that is good for little else, then with
// the colors that the cost names anyway, then with the oldest.
func (s *State) spendPool(b *totalCost) {
	pool := s.gatherPool(b).easy
	if int32(len(pool)) == b.mana.Value(0) { // all of it goes, so it doesn't matter which pays for what
		b.mana = def.ManaCost{}
		for at := len(s.unspent) - 1; at >= 0; at-- {
			if s.unspent[at].player == b.player {
				s.spendOne(b, at)
			}
		}
		return
	}
	usefulness := func(u unit) int {
		switch m := s.unspent[u.pooled-1]; {
		case m.only != 0:
			return 0
		case m.lasts:
			return 4
		case m.kind == def.Colorless:
			return 1
		case b.mana.Pips[m.kind] > 0:
			return 2
		}
		return 3
	}
	slices.SortStableFunc(pool, func(a, b unit) int { return usefulness(a) - usefulness(b) })
	var room [8]unspentMana
	spent := room[:0]
	for i := 0; !b.mana.Free(); i++ {
		if symbol, ok := b.symbolFor(pool[i], pool[i+1:]); ok {
			b.payOff(symbol)
			spent = append(spent, s.unspent[pool[i].pooled-1])
		}
	}
	for _, m := range spent {
		s.spendOne(b, slices.Index(s.unspent, m))
	}
}

// find is the source and the way that an option stands for.
func (sup *supply) find(o Option) (source int, way int32) {
	for i, src := range sup.sources {
		for w := src.from; w < src.to; w++ {
			if sup.ways[w].option == o {
				return i, w
			}
		}
	}
	return 0, 0
}

// tapPlanned activates at once the mana abilities that an automatic payment uses. They do nothing but tap and add mana.
func (s *State) tapPlanned(b *totalCost) {
	sup := s.gather(b)
	if s.cursor > 0 { // the plan was made before the player was asked
		sup.planTaps()
	}
	for _, t := range sup.plan {
		w := &sup.ways[t.way]
		ev := event{kind: EvTap, cause: ByCost, object: w.option.Object, source: w.option.Object, player: b.player}
		s.emit(ev)
		ev.kind, ev.word, ev.key, ev.amount, ev.flags = EvTappedForMana, uint32(w.types), uint32(w.ability.ID), int32(w.option.Way), settled
		s.emit(ev)
	}
}

// carryOutTapping adds the mana of an ability that was activated automatically: key is the ability, and amount its alternative.
func (s *State) carryOutTapping(ev *event) {
	if ev.key != 0 {
		a := s.node(nodeID(ev.key))
		s.addMana(ev.player, &s.yields(a, &scope{self: ev.object, you: ev.player})[ev.amount-1], a.Makes, ev.object)
	}
}
