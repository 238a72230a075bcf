package engine

import (
	"slices"

	"github.com/manaproof/manaproof/engine/def"
	"github.com/manaproof/manaproof/engine/mana"
)

// The points that a payment goes through. Its i counts the parts that have been paid.
const (
	payAsk      uint8 = iota // mana abilities may be activated (CR 601.2g)
	payFromPool              // sources have been tapped automatically
	payParts
)

// pay starts the payment of a cost. When it ends, the frame that was on top learns whether it went through.
func (s *State) pay(b *totalCost) {
	s.lockIn(b)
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
	if f.pc != payParts && (len(s.parts(b)) > 0 || b.life > 0) && s.whyNotPay(b).why != 0 { // the mana abilities have used up what another part needs
		s.endPayment(false)
		return
	}
	if f.pc = payParts; b.life > 0 {
		s.lifeEvent(EvLoseLife, b.player, b.life, b.scope.self, ByCost)
		b.life = 0
		return
	}
	if parts := s.parts(b); int(f.i) == len(parts) {
		s.endPayment(true)
	} else if s.meansHaveLeft(b, parts[f.i]) {
		s.endPayment(false)
	} else if s.payPart(b, parts[f.i:]) {
		f.i++
	}
}

// payMana takes one step toward paying a cost's mana.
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
		symbol, _ := s.useFor(b, int32(at))
		symbol.PayOff(&b.mana)
		s.spendOne(b, at)
	case OptConvoke:
		mana.Symbol(pick.N).PayOff(&b.mana)
		s.noteSubstitute(b, pick.Object)
		s.substitute(b, pick.Object)
	case OptMana, OptSpecial:
		s.payForWay(b, pick)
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
	if len(s.unspent) > 0 {
		covered = mana.Covers(s.gatherPool(b).Pool(), &b.mana)
	}
	switch {
	case covered && (tapped || s.Settings.AutoMana):
		return Option{Kind: OptPayPool}, true
	case covered:
		s.offer(Option{Kind: OptPayPool})
	case !s.gather(b).PlanTaps():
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

// isLike reports whether two mana can be spent on the same things, with any effects or with none.
func (m unspentMana) isLike(other unspentMana) bool {
	return m.kind == other.kind && m.snow == other.snow && m.only == other.only && (m.only == 0 || m.source == other.source)
}

func (m unspentMana) option() Option {
	return Option{Kind: OptSpend, Object: m.source, N: int32(m.kind)}
}

// offerPooled lets the player say which mana to spend, when the pool holds more than is needed and not all of one kind.
func (s *State) offerPooled(b *totalCost) {
	sup := s.gather(b)
	pool := slices.Clone(sup.Pool())
	if sup.Need.Shortfall(pool) > 0 || int32(len(pool)) == b.mana.Value(0) {
		return
	}
	first := len(s.options)
	for i, u := range pool {
		m := s.unspent[u.Pooled-1]
		same := func(other mana.Unit) bool {
			o := s.unspent[other.Pooled-1]
			return o.kind == m.kind && o.only == m.only && o.rider == m.rider && o.lasts == m.lasts && o.briefly == m.briefly && o.snow == m.snow
		}
		if _, ok := s.useFor(b, u.Pooled-1); ok && !slices.ContainsFunc(pool[:i], same) && !slices.Contains(s.options[first:], m.option()) {
			s.offer(m.option())
		}
	}
	if len(s.options) == first+1 {
		s.options = s.options[:first]
	}
}

// spendOne takes one mana out of the pool.
func (s *State) spendOne(b *totalCost, at int) {
	b.spent[s.unspent[at].kind]++
	if m := s.unspent[at]; m.rider != 0 && b.how&asSpell != 0 { // CR 106.6
		s.castChoices = append(s.castChoices, castChoice{object: b.object, term: m.rider, scope: scope{self: m.source, you: m.player}, isMana: true})
	}
	s.touchPool(s.unspent[at].player)
	s.unspent = slices.Delete(s.unspent, at, at+1)
}

// spendPool pays the rest of a cost from the pool: first with mana that is good for little else, then with
// the colors that the cost names anyway, then with the oldest.
func (s *State) spendPool(b *totalCost) {
	pool := s.gatherPool(b).Pool()
	if int32(len(pool)) == b.mana.Value(0) { // all of it goes, so it doesn't matter which pays for what
		b.mana = def.ManaCost{}
		for at := len(s.unspent) - 1; at >= 0; at-- {
			if s.unspent[at].player == b.player {
				s.spendOne(b, at)
			}
		}
		return
	}
	usefulness := func(u mana.Unit) int {
		switch m := s.unspent[u.Pooled-1]; {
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
	slices.SortStableFunc(pool, func(a, b mana.Unit) int { return usefulness(a) - usefulness(b) })
	var room [8]unspentMana
	spent := room[:0]
	for i := 0; !b.mana.Free(); i++ {
		if symbol, ok := mana.SymbolFor(&b.mana, pool[i], pool[i+1:]); ok {
			symbol.PayOff(&b.mana)
			spent = append(spent, s.unspent[pool[i].Pooled-1])
		}
	}
	for _, m := range spent {
		s.spendOne(b, slices.Index(s.unspent, m))
	}
}

// tapPlanned activates at once the mana abilities that an automatic payment uses. They do nothing but tap and add mana.
func (s *State) tapPlanned(b *totalCost) {
	sup := s.gather(b)
	if s.cursor > 0 { // the plan was made before the player was asked
		sup.PlanTaps()
	}
	for _, t := range sup.Plan {
		w := &sup.origins[sup.Ways[t.Way].ID]
		s.emit(s.tappingFor(b, w.option.Object)).source = w.option.Object
		ev := event{kind: EvTappedForMana, cause: ByCost, object: w.option.Object, source: w.option.Object, player: b.player, flags: settled}
		ev.word, ev.key, ev.amount = uint32(w.types), uint32(w.ability.ID), int32(w.option.Way)
		s.emit(ev)
		if (s.d.watched|s.recalls)&EvActivate.Set() != 0 || s.d.replaced != 0 { // a batch that waits is the same in both modes
			s.emit(event{kind: EvActivate, player: b.player, object: ev.object, word: ev.key, flags: settled | unlogged})
		}
	}
}

// carryOutTapping adds the mana of an ability that was activated automatically: key is the ability, and amount its alternative.
func (s *State) carryOutTapping(ev *event) {
	if ev.key != 0 {
		a := s.node(nodeID(ev.key))
		s.addMana(ev.player, &s.yields(a, &scope{self: ev.object, you: ev.player})[ev.amount-1], a.Makes, ev.object)
	}
}

// useFor finds a symbol that the pooled mana at an index can pay, such that the rest of the pool pays the rest of the cost.
func (s *State) useFor(b *totalCost, at int32) (mana.Symbol, bool) {
	pool := s.gather(b).Pool()
	i := slices.IndexFunc(pool, func(u mana.Unit) bool { return s.unspent[u.Pooled-1] == s.unspent[at] })
	return mana.SymbolFor(&b.mana, pool[i], slices.Concat(pool[:i], pool[i+1:]))
}
