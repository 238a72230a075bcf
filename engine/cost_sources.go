package engine

import (
	"math/bits"
	"slices"

	"github.com/manaproof/manaproof/engine/compile"
	"github.com/manaproof/manaproof/engine/def"
)

// unit is one mana that is in the pool or could be made, as far as paying is concerned.
type unit struct {
	types   def.Colors // what it can be spent as
	offBill bool       // it can't pay the cost at hand
	offWay  bool       // it can't pay for a mana ability on the way, as a convoking creature can't (CR 702.51a)
	pooled  int32      // for mana in the pool, one more than the index of the first just like it
}

// way is one way to get mana out of a source.
type way struct {
	option  Option // how it is offered
	ability *node  // nil for convoke
	scope   scope
	out     []unit
	cost    def.ManaCost
	energy  int32
	life    int32
	eats    *node // the part of its cost that sacrifices something
	types   def.Colors
}

// manaSource is a group of ways of which only one can be used at a time: all those that tap one permanent, or one that doesn't tap.
type manaSource struct {
	ref      Ref
	from, to int32 // its ways
	any      unit  // if it is plain, all that its one mana can be
	plain    bool  // every way only needs tapping, and makes one mana
	land     bool
	filter   bool // some way costs mana
	repeats  bool
	taps     bool
	used     int32
}

// supply is all that a player could pay one bill with.
type supply struct {
	sources []manaSource // lands first, and those that cost mana last
	ways    []way
	units   []unit // backing for the ways and the search
	easy    []unit // the pool, and then one for each plain source
	inPool  int    // how many of easy are the pool's
	hard    bool   // some source is not plain
	eating  bool   // some way sacrifices other permanents
	limited bool   // some mana has a restriction
	only    []Ref  // if it is set, the only sources to consider
	widen   [def.ManaTypes]def.Colors

	shared bool // it can be used for another bill, until something that it depends on changes
	fickle bool // some source needs more than tapping, or some effect bears on mana

	search
}

func (s *State) supplyFor(b *totalCost) *supply { return &s.d.supplies[b.player] }

// manaRules reports whether some effect bears on what sources give, or on what it can be spent as.
func (s *State) manaRules() bool {
	d := &s.d
	return d.repricesAbilities || d.manaTriggers || d.forbidden&EvActivate.Set() != 0 ||
		len(s.rules(def.OpSpecialAction))+len(s.rules(def.OpSpendAs)) > 0
}

// gatherPool is gather for a bill that the pool alone is to pay.
func (s *State) gatherPool(b *totalCost) *supply {
	s.fresh()
	sup := s.supplyFor(b)
	sup.sources, sup.ways, sup.units, sup.easy = sup.sources[:0], sup.ways[:0], sup.units[:0], sup.easy[:0]
	sup.hard, sup.limited, sup.shared, sup.fickle = false, false, false, s.manaRules()
	sup.eating = false
	s.widenTypes(b)
	for i, m := range s.unspent {
		if m.player == b.player {
			u := s.unitOf(b, m.kind, m.only, m.source)
			u.pooled = int32(slices.Index(s.unspent[:i+1], m)) + 1
			sup.easy = append(sup.easy, u)
		}
	}
	sup.inPool = len(sup.easy)
	return sup
}

// gather lists what a player could pay a bill with.
func (s *State) gather(b *totalCost) *supply {
	s.fresh()
	sup := s.supplyFor(b)
	sup.reserve(s, b)
	makers := s.d.manaMakers[b.player]
	shared := b.how&(withAnyMana|fromLandsOnly|withConvoke|whileExhausting) == 0 && !sup.fodderTaps && sup.only == nil &&
		(sup.untapped == NoRef || !slices.ContainsFunc(makers, func(a activator) bool { return a.ref == sup.untapped }))
	if shared && sup.shared && !s.Settings.Reference && s.d.unseen[b.player].bySupply&(def.DepBoard|def.DepMeans(b.player)|s.d.ruleReads) == 0 {
		return sup
	}
	s.gatherPool(b)
	for i := range makers {
		s.gatherAbility(b, &makers[i])
	}
	s.gatherOthers(b)
	if slices.ContainsFunc(sup.sources, func(src manaSource) bool { return src.rank() > 0 }) {
		slices.SortStableFunc(sup.sources, func(a, b manaSource) int { return a.rank() - b.rank() })
	}
	for i := range sup.sources {
		if src := &sup.sources[i]; src.plain {
			sup.easy = append(sup.easy, src.any)
		} else {
			sup.hard = true
		}
	}
	sup.shared, s.d.unseen[b.player].bySupply = shared && !sup.limited, 0
	return sup
}

func (src *manaSource) rank() int {
	switch {
	case src.filter:
		return 2
	case src.land:
		return 0
	}
	return 1
}

// widenTypes works out what each type of mana may be spent as (CR 609.4b).
func (s *State) widenTypes(b *totalCost) {
	widen := &s.supplyFor(b).widen
	for kind := range widen {
		if widen[kind] = def.ManaType(kind).Set(); b.how&withAnyMana != 0 {
			widen[kind] = def.AllManaTypes
		}
	}
	for _, r := range s.rules(def.OpSpendAs) {
		if n := r.node; n.Word.Op == def.OpColor && n.Second.Op == def.OpColor && s.covers(&r, n.Who, b.player.Ref()) {
			widen[r.text.Word(compile.ColorWords, def.ManaType(n.Word.N))] |= r.text.Word(compile.ColorWords, def.ManaType(n.Second.N)).Set()
		}
	}
}

// unitOf is one mana of a type, with a restriction if only is not 0.
func (s *State) unitOf(b *totalCost, kind def.ManaType, only nodeID, source Ref) unit {
	u := unit{types: s.supplyFor(b).widen[kind]}
	if only == 0 {
		return u
	}
	s.supplyFor(b).limited = true
	e := env{scope: scope{self: source, you: b.player}}
	u.offBill = !s.isFor(b, s.node(only), &e)
	for _, a := range s.d.manaMakers[b.player] {
		costsMana := slices.ContainsFunc(a.Node.Cost.Items, func(part *node) bool { return part.Op == def.OpMana })
		u.offWay = u.offWay || costsMana && !s.isFor(&totalCost{scope: scope{self: a.ref}, using: a.Node.ID}, s.node(only), &e)
	}
	return u
}

func (s *State) gatherAbility(b *totalCost, a *activator) {
	sup, n, o := s.supplyFor(b), a.Node, &s.objects[a.ref.Slot()]
	if n.Taps && (o.status&tapped != 0 || a.ref == sup.untapped || s.summoningSick(o)) {
		return
	}
	land := s.chars(a.ref).Is(def.Land)
	sup.fickle = sup.fickle || !n.Simple || n.Yields == nil || n.Cond != nil || n.Who != nil
	if b.how&fromLandsOnly != 0 && !land || n.Has(def.FlagSorcerySpeed) || sup.fickle && s.whyNotActivate(b.player, a).why != 0 ||
		b.how&whileExhausting != 0 && n.Has(def.FlagExhaust) && s.isExhausted(a) {
		return
	}
	sc := scope{self: a.ref, ability: n.ID, you: b.player}
	if sup.fickle {
		sc = s.activation(b.player, a).scope
	}
	s.gatherWays(b, &sc, Option{Kind: OptMana, Object: a.ref, N: a.number}, land)
}

// gatherOthers adds special actions that make mana, and creatures that can convoke.
func (s *State) gatherOthers(b *totalCost) {
	for i, r := range s.rules(def.OpSpecialAction) {
		if b.how&fromLandsOnly == 0 && r.node.Has(def.FlagManaSpeed) && r.node.Makes != nil && s.covers(&r, r.node.Who, b.player.Ref()) {
			item := s.specialAction(b.player, &r)
			s.gatherWays(b, &item.scope, Option{Kind: OptSpecial, Object: r.self, N: int32(i)}, false)
		}
	}
	if b.how&withConvoke == 0 {
		return
	}
	sup := s.supplyFor(b)
	for _, r := range s.battlefield() {
		if o, c := s.live(r), s.chars(r); o.controller == b.player && o.status&tapped == 0 && c.Is(def.Creature) {
			sup.units = append(sup.units, unit{types: c.Colors, offWay: true})
			sup.addWay(&way{option: Option{Kind: OptConvoke, Object: r}, out: sup.units[len(sup.units)-1:]}, true, false)
		}
	}
}

// gatherWays adds one way for each alternative of a mana ability.
func (s *State) gatherWays(b *totalCost, sc *scope, option Option, land bool) {
	sup, n := s.supplyFor(b), s.node(sc.ability)
	w := way{option: option, ability: n, scope: *sc}
	if (!n.Simple || s.d.repricesAbilities) && !s.priceWay(&w) {
		return
	}
	yields := s.yields(n, sc)
	for i := range yields {
		y, from := &yields[i], len(sup.units)
		for types := y.Types; types != 0; types &= types - 1 {
			kind := def.ManaType(bits.TrailingZeros8(uint8(types)))
			for range min(y.Mana[kind], MaxNumbers) {
				sup.units = append(sup.units, s.unitOf(b, kind, compile.IDOf(n.Makes.What), option.Object))
			}
		}
		if n.Taps && s.d.manaTriggers {
			s.gatherTriggered(b, option.Object, y.Types)
		}
		w.option.Way, w.out, w.types = uint8(i+1), slices.Clip(sup.units[from:]), y.Types
		sup.addWay(&w, n.Taps, land)
	}
}

// priceWay fills in what a way costs. It is false if some part that isn't mana can't be paid.
func (s *State) priceWay(w *way) bool {
	own, ok := s.totalCostOf(&stackItem{scope: w.scope}, 0)
	w.cost = own.mana
	for _, part := range s.parts(&own) {
		switch ok = ok && s.whyNotPayPart(&own, part).why == 0; part.Op {
		case def.OpCostEnergy:
			w.energy += s.due(&own, part)
		case def.OpCostLife:
			w.life += s.due(&own, part)
		case def.OpCostSacrifice:
			w.eats = part
		}
	}
	return ok
}

// gatherTriggered adds the mana that triggered mana abilities would give the payer when a permanent is tapped for these types.
func (s *State) gatherTriggered(b *totalCost, source Ref, types def.Colors) {
	sup := s.supplyFor(b)
	batch := [1]event{{kind: EvTappedForMana, object: source, player: b.player, word: uint32(types)}}
	for _, r := range s.d.triggers {
		if !r.node.IsMana || types == 0 || !s.triggers(&r, batch[:], 0, justAfter) || !s.playersOf(r.node.Makes.Who, &r.env).Has(b.player) {
			continue
		}
		// Where the trigger leaves a choice, each of its mana counts as any of the types on offer.
		choice, amount := types, int32(1)
		if makes := r.node.Makes; makes.Op != def.OpAddProduced {
			choice = 0
			for _, y := range compile.YieldsOf(nil, makes, s.positiveOr(makes.Amount, &r.env, 1)) {
				choice, amount = choice|y.Types, y.Mana.Total()
			}
		}
		var u unit
		for kind, as := range sup.widen {
			if choice.Has(def.ManaType(kind)) {
				u.types |= as
			}
		}
		for range min(amount, MaxNumbers) {
			sup.units = append(sup.units, u)
		}
	}
}

// automatic reports whether a way is one that is used without being named.
func (w *way) automatic() bool {
	return w.ability != nil && w.ability.Simple && w.cost.Generic == 0
}

// addWay files a way under its source.
func (sup *supply) addWay(w *way, taps, land bool) {
	ref := w.option.Object
	if sup.only != nil && !slices.ContainsFunc(sup.only, func(r Ref) bool { return r.Slot() == ref.Slot() }) {
		return
	}
	at := len(sup.sources) - 1
	for w.ability == nil && at >= 0 && (sup.sources[at].ref != ref || !sup.sources[at].taps) {
		at-- // a convoking creature may have had mana abilities long before
	}
	for at > 0 && taps && !sup.sources[at].taps && sup.sources[at-1].ref == ref {
		at--
	}
	if at < 0 || sup.sources[at].ref != ref || sup.sources[at].taps != taps || !taps && sup.ways[sup.sources[at].from].option.N != w.option.N {
		at = len(sup.sources)
		n := int32(len(sup.ways))
		sup.sources = append(sup.sources, manaSource{ref: ref, from: n, to: n, plain: true, land: land, taps: taps, repeats: !taps})
	}
	src := &sup.sources[at]
	if int(src.to) < len(sup.ways) { // its ways must stay together
		from := int32(len(sup.ways))
		sup.ways = append(sup.ways, sup.ways[src.from:src.to]...)
		src.from = from
	}
	sup.ways = append(sup.ways, *w)
	src.to = int32(len(sup.ways))
	sup.eating = sup.eating || w.eats != nil && w.eats.What.Op != def.OpThis
	single := len(w.out) == 1 && (w.automatic() || w.ability == nil && !sup.eating)
	if single && src.to-src.from == 1 {
		src.any = w.out[0]
	}
	src.plain = src.plain && single && src.any.offWay == w.out[0].offWay && src.any.offBill == w.out[0].offBill &&
		(!sup.fodderTaps || !slices.Contains(sup.fodder, ref))
	if src.plain {
		src.any.types |= w.out[0].types
	}
	if !w.automatic() && w.ability != nil {
		src.filter = src.filter || !w.cost.Free()
		src.repeats = src.repeats && w.repeatable()
	}
}

// repeatable reports whether the search can account for a way's being used again and again.
func (w *way) repeatable() bool {
	n := w.ability
	return n.Amount == nil && !n.Has(def.FlagExhaust|def.FlagBoast) && !slices.ContainsFunc(n.Cost.Items, func(part *node) bool {
		return part.Op != def.OpMana && part.Op != def.OpCostEnergy && part.Op != def.OpCostLife && part.Op != def.OpCostSacrifice
	})
}
