package engine

import (
	"math/bits"
	"slices"

	"github.com/manaproof/manaproof/engine/compile"
	"github.com/manaproof/manaproof/engine/def"
	"github.com/manaproof/manaproof/engine/mana"
)

// supply is what a player could pay one cost with, as package mana wants it described.
type supply struct {
	mana.Supply
	origins []wayOrigin // by the ID of a way
	prices  priceList   // backing for the ways' prices
	out     []mana.Unit
	pain    int32 // the life that the triggers which come with out take
	widen   [def.ManaTypes]def.Colors

	untapped  Ref   // the rest of the cost taps it
	kept      Ref   // the rest of the cost needs it where it is
	reserved  []Ref // the rest of the cost may need them
	needsLife bool  // the rest of the cost does
	stage

	limited bool // some mana has a restriction
	eating  bool // some way takes a permanent off the battlefield
	shared  bool // it can be used for another cost, until something that it depends on changes
	fickle  bool // some source needs more than tapping, or some effect bears on mana
}

// wayOrigin is what a way to get mana is in the game.
type wayOrigin struct {
	option  Option // how it is offered
	ability *node  // nil for an object that pays in the place of mana
	types   def.Colors
}

// manaRules reports whether some effect bears on what sources give, or on what it can be spent as.
func (s *State) manaRules() bool {
	d := &s.d
	return s.hindersMana() || d.manaTriggers || d.manaActions || len(s.rules(def.OpSpendAs))+len(s.rules(def.OpSpendAsAny))+len(s.rules(def.OpActivateAsHasty)) > 0
}

// hindersMana reports whether some effect could keep a mana ability from giving what it says.
func (s *State) hindersMana() bool {
	d := &s.d
	return d.repricesAbilities || d.forbidden&(EvActivate.Set()|EvTap.Set()) != 0 || d.replaced&EvTappedForMana.Set() != 0
}

// paymentReads is what decides what a player can pay. A lasting replacement effect may change what mana they get, or the life that it takes.
func (s *State) paymentReads(p Player) def.Deps {
	return def.DepBoard | def.DepWatch | def.DepMeans(p) | s.d.ruleReads
}

// gatherPool is gather for a cost that the pool alone is to pay.
func (s *State) gatherPool(b *totalCost) *supply {
	s.fresh()
	sup := &s.d.supplies[b.player]
	s.startSupply(sup, b)
	return sup
}

func (s *State) startSupply(sup *supply, b *totalCost) {
	sup.Reset()
	sup.prices.reset()
	sup.origins, sup.limited, sup.eating, sup.shared, sup.fickle = sup.origins[:0], false, false, false, s.manaRules()
	s.widenTypes(sup, b)
	for i, m := range s.unspent {
		if m.player == b.player {
			u := s.unitOf(sup, b, m)
			u.Pooled = int32(slices.Index(s.unspent[:i+1], m)) + 1
			u.Like = int32(slices.IndexFunc(s.unspent, m.isLike)) + 1
			sup.AddToPool(u)
		}
	}
}

// gather lists what a player could pay a cost with.
func (s *State) gather(b *totalCost) *supply {
	s.fresh()
	sup := &s.d.supplies[b.player]
	s.reserve(sup, b)
	makers := s.d.manaMakers[b.player]
	shared := b.how&(withAnyMana|fromLandsOnly|withSubstitutes|substituted|whileExhausting) == 0 && len(sup.reserved) == 0 && s.d.payers == nil && !sup.needsLife &&
		(sup.untapped == NoRef || !slices.ContainsFunc(makers, func(a activator) bool { return a.ref == sup.untapped }))
	if shared && sup.shared && !s.Settings.Reference && s.unseenBy(b.player).bySupply&s.paymentReads(b.player) == 0 {
		return sup
	}
	s.startSupply(sup, b)
	s.gatherSources(sup, b)
	sup.Finish()
	sup.shared, s.unseenBy(b.player).bySupply = shared && !sup.limited, 0
	return sup
}

// reserve notes the mana that is needed, and what the other parts of the cost need.
func (s *State) reserve(sup *supply, b *totalCost) {
	sup.Need, sup.untapped, sup.kept, sup.reserved = mana.DemandOf(&b.mana), NoRef, NoRef, sup.reserved[:0]
	if sup.needsLife = b.life > 0; b.how&asSpell == 0 && b.using != 0 && s.node(b.using).IsMana {
		sup.kept = b.scope.self
	}
	for _, part := range s.parts(b) {
		switch use := useOf(part); {
		case picksOnly(part):
			if among := s.pickable(b, part); len(among) == 1 && s.permanent(among[0]) != nil && sup.kept == NoRef {
				sup.kept = among[0]
			}
		case part.Op == def.OpCostLife:
			sup.needsLife = true
		case part.Op == def.OpCostTakeCounters:
			if piles := s.payablePiles(b, part); len(piles) > 0 && piles[0].on == piles[len(piles)-1].on && sup.kept == NoRef {
				sup.kept = piles[0].on
			}
		case part.Op == def.OpCostUnattach:
			sup.kept = s.first(part.Other, &env{scope: b.scope})
		case part.Op == def.OpCostTap:
			sup.untapped = b.scope.self
		case part.Op == def.OpCostLoyalty, part.Op == def.OpCostCounters, part.Op == def.OpCostPutCounters, part.Op == def.OpCostUntap, part.Op == def.OpCostExert:
			sup.kept = b.scope.self
		case use == mana.Taps, takesUntapped(part), use == mana.Removes && b.how&withDelve != 0:
			mark := len(s.tmp)
			sup.reserved, s.tmp = append(sup.reserved, s.costObjects(b, part)...), s.tmp[:mark]
		}
	}
}

func (s *State) gatherSources(sup *supply, b *totalCost) {
	for i := range s.d.manaMakers[b.player] {
		s.gatherAbility(sup, b, &s.d.manaMakers[b.player][i])
	}
	for i, r := range s.rules(def.OpSpecialAction) {
		if b.how&fromLandsOnly == 0 && r.node.Has(def.FlagManaSpeed) && r.node.Makes != nil && s.covers(&r, r.node.Who, b.player.Ref()) {
			item := s.specialAction(b.player, &r)
			s.gatherWays(sup, b, &item.scope, s.specialOption(i), false)
		}
	}
	if b.how&withSubstitutes != 0 && sup.number == 0 {
		s.gatherSubstitutes(sup, b)
	}
}

// widenTypes works out what each type of mana may be spent as (CR 609.4b).
func (s *State) widenTypes(sup *supply, b *totalCost) {
	for kind := range sup.widen {
		if sup.widen[kind] = def.ManaType(kind).Set(); b.how&withAnyMana != 0 {
			sup.widen[kind] = def.AllManaTypes
		}
	}
	for _, r := range s.rules(def.OpSpendAsAny) {
		n, types := r.node, def.AllColors
		if n.Has(def.FlagAnyMana) {
			types = def.AllManaTypes
		}
		if sup.limited = sup.limited || n.What != nil; !s.covers(&r, n.Who, b.player.Ref()) || n.What != nil && !s.isFor(b, n.What, &r.env) {
			continue
		}
		for kind := range def.ManaType(def.ManaTypes) {
			if isOfColor(kind, n.Word, &r.env) {
				sup.widen[kind] |= types
			}
		}
	}
	for _, r := range s.rules(def.OpSpendAs) {
		if n := r.node; s.covers(&r, n.Who, b.player.Ref()) {
			sup.widen[r.text.Word(compile.ColorWords, def.ManaType(n.Word.N))] |= r.text.Word(compile.ColorWords, def.ManaType(n.Second.N)).Set()
		}
	}
}

// unitOf is one mana as far as a cost is concerned.
func (s *State) unitOf(sup *supply, b *totalCost, m unspentMana) mana.Unit {
	u := mana.Unit{Types: sup.widen[m.kind]}
	if u.Types != m.kind.Set() {
		u.Unaided = m.kind.Set()
	}
	if m.snow {
		u.Types |= def.SnowMana
	}
	if m.only == 0 {
		return u
	}
	sup.limited = true
	e := env{scope: scope{self: m.source, you: b.player}}
	u.NotForCost = !s.isFor(b, s.node(m.only), &e)
	for _, a := range s.d.manaMakers[b.player] {
		costsMana := slices.ContainsFunc(a.Node.Cost.Items, func(part *node) bool { return part.Op == def.OpMana })
		u.NotOnTheWay = u.NotOnTheWay || costsMana && !s.isFor(&totalCost{scope: scope{self: a.ref}, using: a.Node.ID}, s.node(m.only), &e)
	}
	return u
}

func (s *State) gatherAbility(sup *supply, b *totalCost, a *activator) {
	n, o := a.Node, &s.objects[a.ref.Slot()]
	if n.Taps && (o.status&tapped != 0 || a.ref == sup.untapped || s.tooNewToTap(o) || sup.fickle && s.whyNotTap(a.ref, b.player).why != 0) || o.zone != n.Zone {
		return
	}
	if who := n.Makes.Who.Op; who != def.OpYou && who != def.OpPlayer { // the mana may be another's
		return
	}
	land := s.chars(a.ref).Is(def.Land)
	sup.fickle = sup.fickle || !n.Simple || n.Yields == nil || n.Cond != nil || n.Who != nil
	if b.how&fromLandsOnly != 0 && !land || n.Has(def.FlagSorcerySpeed|def.FlagInstantSpeed) || sup.fickle && s.whyNotActivate(b.player, a).why != 0 ||
		b.how&whileExhausting != 0 && n.Has(def.FlagExhaust) && s.isExhausted(a) {
		return
	}
	sc := scope{self: a.ref, ability: n.ID, you: b.player}
	if sup.fickle {
		sc = s.activation(b.player, a).scope
	}
	s.gatherWays(sup, b, &sc, Option{Kind: OptMana, Object: a.ref, N: a.number}, land)
}

// gatherSubstitutes adds the objects that can pay in the place of mana (CR 702.51a, CR 702.66a, CR 702.126a).
func (s *State) gatherSubstitutes(sup *supply, b *totalCost) {
	add := func(r Ref, use mana.Use, types def.Colors, draws ...mana.Draw) {
		sup.out = append(sup.out[:0], mana.Unit{Types: types, NotOnTheWay: true})
		src := mana.Source{SourceID: mana.SourceID{Object: r}}
		s.addWay(sup, &src, &mana.Way{Out: sup.out, Own: use | mana.Late, Price: mana.Price{Draws: draws}}, wayOrigin{option: Option{Kind: OptConvoke, Object: r}})
	}
	for _, r := range s.battlefield() {
		o, c := s.live(r), s.chars(r)
		switch {
		case o.controller != b.player || o.status&tapped != 0 || r == sup.untapped || !s.allows(s.tappingFor(b, r)):
		case b.how&withCreatures != 0 && c.Is(def.Creature):
			add(r, mana.Taps, def.AllManaTypes)
		case b.how&withConvoke != 0 && c.Is(def.Creature):
			add(r, mana.Taps, c.Colors)
		case b.how&withImprovise != 0 && c.Is(def.Artifact):
			add(r, mana.Taps, 0)
		case b.bendable == 0 || !c.Is(def.Artifact|def.Creature):
		case b.bendable >= b.mana.Generic:
			add(r, mana.Taps, 0)
		default:
			add(r, mana.Taps, 0, mana.Draw{Stock: mana.Stock{Of: b.player.Ref(), Kind: mana.Activations}, Amount: 1, Have: b.bendable})
		}
	}
	for _, r := range *s.zone(def.Graveyard, b.player) {
		if b.how&withDelve != 0 && s.live(r).zone == def.Graveyard && s.allows(s.moving(r, def.Exile, ByCost, b.scope.self)) {
			add(r, mana.Removes, 0)
		}
	}
}

// gatherWays adds one way for each alternative of a mana ability.
func (s *State) gatherWays(sup *supply, b *totalCost, sc *scope, option Option, land bool) {
	n := s.node(sc.ability)
	src := mana.Source{SourceID: mana.SourceID{Object: option.Object}, Land: land}
	w := mana.Way{Own: mana.Taps, Automatic: n.Simple}
	if !n.Taps {
		if w.Own, src.Ability = 0, option.N; option.Kind == OptSpecial {
			src.Ability = -1 - option.N
		}
	}
	if !n.HasX && (!n.Simple || s.d.repricesAbilities) && !s.priceWay(sup, b, &w, sc) {
		return
	}
	yields := s.yields(n, sc)
	var mixes def.Colors
	if n.Makes.Has(def.FlagEach) && !s.manaRules() && !s.Settings.Reference {
		mixes = s.addableTypes(n.Makes, &env{scope: *sc})
	}
	withX, priced := *sc, 0 // so many yields go with an X up to that one
	withX.x = 0
	for i := range yields {
		if n.HasX && i == priced {
			withX.x++
			if priced += s.waysWithX(n, withX); !s.priceWay(sup, b, &w, &withX) {
				return
			}
		}
		s.unitsOfYield(sup, b, n, option.Object, &yields[i])
		option.Way, w.Out, w.Mixes = uint8(i+1), sup.out, 0
		if yields[i].Rest == 0 && len(w.Out) > 0 {
			w.Mixes = mixes
		}
		if sup.needsLife {
			s.addWay(sup, &src, s.withPain(w, sup, b, sc), wayOrigin{option, n, yields[i].Types})
		} else {
			s.addWay(sup, &src, &w, wayOrigin{option, n, yields[i].Types})
		}
	}
}

// unitsOfYield leaves in sup.out all the mana that comes of one alternative of a mana ability.
func (s *State) unitsOfYield(sup *supply, b *totalCost, n *node, source Ref, y *compile.Yield) {
	sup.out, sup.pain = sup.out[:0], 0
	m := unspentMana{source: source, only: compile.IDOf(n.Makes.What), snow: s.isSnow(source)}
	for types := y.Types; types != 0; types &= types - 1 {
		m.kind = def.ManaType(bits.TrailingZeros8(uint8(types)))
		for range min(y.Mana[m.kind], MaxNumbers) {
			sup.out = append(sup.out, s.unitOf(sup, b, m))
		}
	}
	if y.Rest > 0 { // whatever is picked for it, it pays generic mana
		open := s.unitOf(sup, b, m)
		open.Types, open.Unaided = open.Types&def.SnowMana, 0
		for range min(y.Rest, MaxNumbers) {
			sup.out = append(sup.out, open)
		}
	}
	if s.d.manaTriggers {
		s.gatherTriggered(sup, b, source, y.Types, n.Taps)
	}
}

func (s *State) addWay(sup *supply, src *mana.Source, w *mana.Way, origin wayOrigin) {
	r := src.Object
	if s.d.payers != nil && !slices.ContainsFunc(s.d.payers, func(named Ref) bool { return named.Slot() == r.Slot() }) {
		return
	}
	src.Reserved = src.Ability == 0 && slices.Contains(sup.reserved, r)
	w.ID, sup.origins = int32(len(sup.origins)), append(sup.origins, origin)
	if sup.staged {
		s.addStagedWay(sup, src, *w, origin.option.Kind == OptSpecial)
		return
	}
	sup.AddWay(src, w, origin.option.Kind == OptMana)
}

// priceWay fills in what a way costs. It is false if some part that isn't mana can't be paid.
func (s *State) priceWay(sup *supply, b *totalCost, w *mana.Way, sc *scope) bool {
	own, ok := s.totalCostOf(&stackItem{scope: *sc}, 0)
	parts := s.parts(&own)
	w.Cost, w.Automatic = own.mana, w.Automatic && own.mana.Free() && len(parts) == 1
	ok = ok && (len(parts) < 2 || s.whyNotPayTogether(&own, parts).why == 0)
	p := &sup.prices
	claims, draws := len(p.Claims), len(p.Draws)
	for _, part := range parts {
		if ok = ok && s.whyNotPayPart(&own, part).why == 0; !ok || part.Op == def.OpCostTap && w.Own&mana.Taps != 0 {
			continue
		}
		if part.Op == def.OpCostSacrifice || part.Op == def.OpCostExile || part.Op == def.OpCostReturn {
			sup.eating, ok = true, b.how&substituted == 0
		}
		if use := useOf(part); use != 0 && part.What != nil && part.What.Op == def.OpThis {
			w.Own |= use
			continue
		}
		s.addPrice(p, &own, part, 0)
	}
	if n := s.node(sc.ability); n.Op == def.OpActivated {
		if left, limited := s.activationsLeft(sc); limited {
			p.Draws = append(p.Draws, mana.Draw{Stock: mana.Stock{Of: sc.self, Kind: mana.Activations, Which: uint32(n.ID)}, Amount: 1, Have: left})
		}
	}
	w.Price = mana.Price{Claims: slices.Clip(p.Claims[claims:]), Draws: slices.Clip(p.Draws[draws:])}
	return ok
}
