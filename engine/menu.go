package engine

import "github.com/manaproof/manaproof/engine/def"

// menu is what a player could do when last given priority. Most windows follow one another with little or nothing
// changed, so each part is worked out anew only if something that it depends on has.
type menu struct {
	options   []Option
	cards     int    // how many of the options are passing and playing cards
	cardNeeds facets // what those depend on
	needs     facets // what all of it depends on
	main      bool
	autoMana  bool
}

// verdict is what the menu last found out about an ability.
type verdict uint8

const (
	unjudged verdict = iota
	able
	unable
)

// menu lists a player's options at priority: passing, then cards, then abilities, then special actions.
func (s *State) menu(p Player) []Option {
	s.fresh()
	d, m := &s.d, &s.d.menus[p]
	changed := d.unseen[p].byMenu
	if main := s.inMainPhase(p); main != m.main {
		m.main, changed = main, changed|facetMain
	}
	if changed&(m.needs|facetBoard) == 0 && m.autoMana == s.Settings.AutoMana {
		return m.options
	}
	always := facetBoard | d.ruleReads | meansOf(p)
	if changed&always != 0 {
		d.purses[p].known = false
	}
	if d.drawing = true; changed&(m.cardNeeds|facetBoard) != 0 {
		m.cardNeeds = always | handOf(p) | facetMain // each card that is considered adds its own
		m.options = append(m.options[:0], Option{Kind: OptPass})
		s.offerCards(p)
		m.cards = len(m.options)
	}
	m.options, m.needs = m.options[:m.cards], m.cardNeeds
	s.offerAbilities(p, changed, always)
	for i := 0; i < len(d.manaMakers[p]) && !s.Settings.AutoMana; i++ {
		if a := &d.manaMakers[p][i]; s.canActivate(p, a) {
			m.options = append(m.options, Option{Kind: OptMana, Object: a.ref, N: a.number})
		}
	}
	for i, r := range s.rules(def.OpSpecialAction) {
		if item := s.specialAction(p, &r); s.covers(&r, r.node.who, p.Ref()) && s.whyNotAfford(&item, 0).why == 0 {
			m.options = append(m.options, Option{Kind: OptSpecial, Object: r.self, N: int32(i)})
		}
	}
	d.drawing, d.unseen[p].byMenu, m.autoMana = false, 0, s.Settings.AutoMana
	return m.options
}

// offerAbilities adds the abilities that can be activated, apart from mana abilities.
func (s *State) offerAbilities(p Player, changed, always facets) {
	m := &s.d.menus[p]
	for i := range s.d.activators[p] {
		a := &s.d.activators[p][i]
		if a.verdict == unjudged || changed&(always|a.needs) != 0 {
			a.verdict, a.needs = unable, a.node.needs&facetMain
			if (m.main || s.whyNotNow(p, a).why == 0) && s.mayAfford(p, a.node.least) {
				if a.needs = a.node.needs; s.objects[a.ref.slot()].controller != p {
					a.needs |= facetTapped
				}
				if s.canActivate(p, a) {
					a.verdict = able
				}
			}
		}
		if m.needs |= a.needs; a.verdict == able {
			m.options = append(m.options, Option{Kind: OptActivate, Object: a.ref, N: a.number})
		}
	}
}

// offerCards adds the ways to play each card. Like cards in a hand get the same answer, unless an effect could tell them apart.
func (s *State) offerCards(p Player) {
	m, permits := &s.d.menus[p], len(s.rules(def.OpMayPlay)) > 0
	hand, alike := s.hand(p), s.d.forbidden == 0 && !s.d.repriced && !permits
	for i, r := range hand {
		face, twin := s.objects[r.slot()].face, NoRef
		alike = alike && s.d.rowAt(r.slot()) == nil
		if f := s.db.faces[face]; len(f.playable) == 1 && !s.worthTrying(p, r, f) {
			continue
		}
		for _, earlier := range hand[max(0, i-openingHandSize):i] {
			if alike && s.objects[earlier.slot()].face == face {
				twin = earlier
				break
			}
		}
		if twin == NoRef {
			s.offerPlays(p, r)
			continue
		}
		for _, o := range m.options {
			if o.Object == twin {
				o.Object = r
				m.options = append(m.options, o)
			}
		}
	}
	if permits {
		m.cardNeeds |= facetZones
		for _, r := range s.permitted(p) {
			s.offerPlays(p, r)
		}
	}
}

// worthTrying reports whether it is the time for a face of a card, and its cost is not plainly out of reach.
func (s *State) worthTrying(p Player, card Ref, f *face) bool {
	return (s.d.menus[p].main || s.instantSpeed(card, f)) && s.mayAfford(p, f.least)
}

// offerPlays adds each way in which a card can be played or cast now.
func (s *State) offerPlays(p Player, card Ref) {
	m := &s.d.menus[p]
	for _, f := range s.db.faces[s.objects[card.slot()].face].playable {
		if !s.worthTrying(p, card, f) {
			continue
		}
		if f.chars.Is(def.Land) {
			if _, ok := s.permission(p, card, f, false); ok && m.main && s.whyNotPlayLand(p).why == 0 {
				m.options = append(m.options, Option{Kind: OptPlayLand, Object: card, N: int32(f.id)})
			}
			continue
		}
		m.cardNeeds |= f.spell.needs
		for way := range uint8(2) {
			if how, ok := s.permission(p, card, f, way == 1); ok && s.canCast(p, card, f, how, nil) {
				m.options = append(m.options, Option{Kind: OptCast, Object: card, N: int32(f.id), Way: way})
			}
		}
	}
}

// instantSpeed needs a table that is up to date.
func (s *State) instantSpeed(card Ref, f *face) bool {
	row := s.d.rowAt(card.slot())
	return f.chars.Is(def.Instant) || f.chars.Has(def.Flash) || row != nil && row.Has(def.Flash)
}

// permitted lists the cards outside a player's hand that effects may let them play.
func (s *State) permitted(p Player) []Ref {
	mark := len(s.tmp)
	for _, r := range s.rules(def.OpMayPlay) {
		if s.covers(&r, r.node.who, p.Ref()) {
			s.collect(r.node.what, &r.env)
		}
	}
	for i := range s.objects { // another face may be allowed, though the card as it lies is not
		if o := &s.objects[i]; len(s.db.faces[o.face].playable) > 1 {
			s.tmp = append(s.tmp, o.ref)
		}
	}
	s.keep(mark, func(r Ref, _ int) bool {
		o := s.live(r)
		return o != nil && o.kind == KindCard && (o.zone < def.Battlefield || o.zone == def.Exile) && (o.zone != def.Hand || o.owner != p)
	})
	s.dropRepeats(mark, mark)
	return s.since(mark)
}
