package engine

import (
	"slices"

	"github.com/manaproof/manaproof/engine/compile"
	"github.com/manaproof/manaproof/engine/def"
	"github.com/manaproof/manaproof/engine/mana"
)

// offerSources offers each way to get mana that leaves the cost payable.
func (s *State) offerSources(b *totalCost) {
	sup := s.gather(b)
	var searched []Ref // the sources that took a search, one of each kind
	for i := 0; i < len(sup.Sources); i++ {
		src := sup.Sources[i]
		if twin := s.twinAmong(searched, sup, b, &src); twin != NoRef {
			s.offerAsFor(twin, sup, &src)
			continue
		}
		for w := src.From; w < src.To; w++ {
			origin := sup.origins[sup.Ways[w].ID]
			switch way := &sup.Ways[w]; {
			case b.how&fromLandsOnly != 0 && way.Cost.Free() && !sup.Helps(way.Out):
			case origin.ability == nil:
				s.offerSubstitute(b, src.SourceID, way.Clone())
				s.gather(b)
			case sup.Harmless(&src):
				s.offer(origin.option)
			default:
				if _, ok := s.survives(b, src.SourceID, way.Clone(), nil); ok {
					s.offer(origin.option)
				}
				if s.gather(b); !slices.Contains(searched, src.Object) {
					searched = append(searched, src.Object)
				}
			}
		}
	}
}

// twinAmong is another permanent that would do just as a source does for a payment, or NoRef. It looks only at those
// whose one mana ability needs nothing but themselves, such as Treasures.
func (s *State) twinAmong(others []Ref, sup *supply, b *totalCost, src *mana.Source) Ref {
	if s.Settings.Reference || len(others) == 0 || len(s.parts(b)) > 0 || b.how&withSubstitutes != 0 || s.permanent(src.Object) == nil ||
		src.Object == b.scope.self || len(s.abilitiesOf(src.Object)) != 1 || s.manaRules() || s.d.payers != nil || len(s.costsDue) > 1 {
		return NoRef
	}
	for w := src.From; w < src.To; w++ {
		if way := &sup.Ways[w]; len(way.Price.Claims)+len(way.Price.Draws) > 0 || sup.origins[way.ID].ability.Yields == nil || sup.origins[way.ID].ability.Cond != nil {
			return NoRef
		}
	}
	for _, r := range others {
		if r != src.Object && r != b.scope.self && s.permanent(r) != nil && s.name(r) == s.name(src.Object) && len(s.abilitiesOf(r)) == 1 && s.alike(r, src.Object) {
			return r
		}
	}
	return NoRef
}

// offerAsFor offers those ways of a source that have been offered for its twin.
func (s *State) offerAsFor(twin Ref, sup *supply, src *mana.Source) {
	for w := src.From; w < src.To; w++ {
		option := sup.origins[sup.Ways[w].ID].option
		if slices.Contains(s.options, Option{Kind: option.Kind, Object: twin, N: option.N, Way: option.Way}) {
			s.offer(option)
		}
	}
}

// offerSubstitute offers an object for each symbol that it could pay in the place of mana.
func (s *State) offerSubstitute(b *totalCost, source mana.SourceID, w *mana.Way) {
	types := w.Out[0].Types
	w.Out, w.Price = nil, mana.Price{}
	for symbol := range mana.Generic + 1 {
		if rest := *b; symbol.In(&b.mana) > 0 && symbol.Accepts(types) {
			s.noteSubstitute(&rest, source.Object)
			symbol.PayOff(&rest.mana)
			if _, ok := s.survives(&rest, source, w, nil); ok && s.canSpare(&rest, source.Object) {
				s.offer(Option{Kind: OptConvoke, Object: source.Object, N: int32(symbol)})
			}
		}
	}
}

// canSpare reports whether the rest of a cost can be paid once a card has left a graveyard at which mana abilities look.
func (s *State) canSpare(rest *totalCost, card Ref) bool {
	if s.fresh(); s.live(card).zone != def.Graveyard || s.d.manaReads&def.DepZone(def.Graveyard) == 0 {
		return true
	}
	defer s.retract(s.suppose())
	o := s.supposeObject(card)
	o.zone = def.Exile
	s.supposeListed(o, true)
	return s.canPayMana(rest)
}

// noteSubstitute counts an object that pays in the place of mana. It uses up waterbending only if nothing else lets it pay.
func (s *State) noteSubstitute(b *totalCost, r Ref) {
	b.how |= substituted
	c := s.chars(r)
	otherwise := s.permanent(r) == nil || b.how&(withConvoke|withCreatures) != 0 && c.Is(def.Creature) || b.how&withImprovise != 0 && c.Is(def.Artifact)
	if !otherwise {
		b.bendable--
	}
}

// substitute taps a permanent, or exiles a card from a graveyard, in the place of mana.
func (s *State) substitute(b *totalCost, r Ref) {
	noted := s.tracks&compile.Substitutes != 0
	if s.permanent(r) == nil {
		ev := s.move(r, def.Exile, ByCost, b.scope.self)
		if ev.flags |= forMana; noted {
			ev.key, ev.as = b.scope.keyOf(varDelved), varDelved
		}
		return
	}
	if noted && b.how&withConvoke != 0 && s.chars(r).Is(def.Creature) {
		s.bind(binding{key: b.scope.keyOf(varConvokers), name: varConvokers, ref: r})
	}
	s.emit(s.tappingFor(b, r)).flags |= forMana
}

func (s *State) tappingFor(b *totalCost, r Ref) event {
	return event{kind: EvTap, cause: ByCost, object: r, source: b.scope.self, player: s.controller(r), under: b.player}
}

// payForWay takes the mana that a mana ability costs out of the pool, so that the cost which it is activated for stays payable.
func (s *State) payForWay(b *totalCost, pick Option) {
	sup := s.gather(b)
	for _, src := range sup.Sources {
		for i := src.From; i < src.To; i++ {
			if w := &sup.Ways[i]; sup.origins[w.ID].option != pick || w.Cost.Free() {
				continue
			}
			paid, _ := s.survives(b, src.SourceID, sup.Ways[i].Clone(), nil)
			kinds := make([]unspentMana, len(paid))
			for k, u := range paid {
				kinds[k] = s.unspent[u.Pooled-1]
			}
			for _, m := range kinds {
				s.spendOne(&totalCost{}, slices.Index(s.unspent, m))
			}
			return
		}
	}
}

// sparesOuterCost reports whether a mana ability can go on from paying the first of some parts with the objects picked,
// and leave payable the cost that it is activated for.
func (s *State) sparesOuterCost(own *totalCost, parts []*node, picked []Ref) bool {
	outer, n := s.costsDue[len(s.costsDue)-2], s.node(own.scope.ability)
	var price priceList
	var gone []Ref
	for _, part := range parts {
		s.addPrice(&price, own, part, 0)
	}
	if c := &price.Claims[0]; c.Worth == nil {
		c.Count -= int32(len(picked))
	} else {
		c.Count -= s.total(parts[0], picked)
	}
	if use := useOf(parts[0]); use == mana.Removes && len(picked) > 0 && s.permanent(picked[0]) != nil {
		gone = slices.Clone(picked)
	} else {
		price.claim(use, int32(len(picked)), picked...)
	}
	sup := s.gather(&outer)
	yields, way := s.yields(n, &own.scope), int(s.frames[len(s.frames)-2].way)
	if way > len(yields) { // the parts already paid have changed what it can add
		return true
	}
	s.unitsOfYield(sup, &outer, n, own.scope.self, &yields[way-1])
	_, ok := s.survives(&outer, mana.SourceID{}, &mana.Way{Out: slices.Clone(sup.out), Price: price.Price}, gone)
	return ok
}

// substitutesOf is what a spell's keywords let pay in the place of mana.
func substitutesOf(keywords def.Keywords) (how manner) {
	for i, keyword := range [...]def.Keywords{def.Convoke, def.Delve, def.Improvise} {
		if keywords&keyword != 0 {
			how |= withConvoke << i
		}
	}
	return how
}
