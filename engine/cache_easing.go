package engine

import (
	"cmp"
	"slices"

	"github.com/manaproof/manaproof/engine/compile"
	"github.com/manaproof/manaproof/engine/def"
)

// easing is the players for whom some effect could make a card castable at another time, or for less, than it says.
type easing struct{ sooner, cheaper PlayerSet }

func (e *easing) ease(static *node, you Player) {
	players := Everyone
	if static.IsOnlyForYou() {
		players = you.Set()
	}
	if static.Eases&compile.Sooner != 0 {
		e.sooner |= players
	}
	if static.Eases&compile.Cheaper != 0 {
		e.cheaper |= players
	}
}

// worthTrying reports whether it could be the time for a face of a card, and its cost is not plainly out of reach.
func (s *State) worthTrying(p Player, card Ref, f *face) bool {
	if s.Settings.Reference {
		return true
	}
	s.fresh()
	d, printed := &s.d, s.db.ByID[s.objects[card.Slot()].face]
	if row := d.rowAt(card.Slot()); row != nil && (row.Keywords != printed.Chars.Keywords || row.Types != printed.Chars.Types || s.hasOtherAbilities(card)) {
		return true
	}
	inTime := d.priorityOptions[p].main || f.Chars.Is(def.Instant) || f.Chars.Has(def.Flash) || (f.Eases|d.spellEasing)&compile.Sooner != 0 || d.sooner.Has(p)
	return inTime && (d.spellEasing&compile.Cheaper != 0 || d.cheaper.Has(p) || s.mayAfford(p, f.Least))
}

// permitted lists the cards outside a player's hand that effects may let them play.
func (s *State) permitted(p Player) []Ref {
	mark := len(s.tmp)
	for _, r := range s.rules(def.OpMayPlay) {
		if s.covers(&r, r.node.Who, p.Ref()) {
			s.collect(r.node.What, &r.env)
		}
	}
	from := len(s.tmp) // another face, or the card face down, may be allowed, though the card as it lies is not
	if s.collectWithinReach(p); len(s.tmp) > from {
		s.keep(from, func(r Ref, _ int) bool {
			f := s.db.ByID[s.objects[r.Slot()].face]
			return len(f.Faces) > 1 || f.OffersWays
		})
		slices.SortFunc(s.tmp[from:], func(a, b Ref) int { return cmp.Compare(a.Slot(), b.Slot()) })
	}
	s.keep(mark, func(r Ref, _ int) bool {
		o := s.live(r)
		return o != nil && o.kind == KindCard && o.zone.Holds() == def.Cards && (o.zone != def.Hand || o.owner != p) && o.zone != def.Command
	})
	s.dropRepeats(mark, mark)
	return s.since(mark)
}

// collectWithinReach appends at least the cards that lie where some permission of a player's looks, whatever they are.
func (s *State) collectWithinReach(p Player) {
	if s.Settings.Reference {
		for i := range s.objects {
			s.collectOne(s.objects[i].ref)
		}
		return
	}
	if s.changesGraveyards() {
		s.tmp = append(s.tmp, *s.zone(def.Graveyard, p)...)
	}
	if s.adventures {
		s.tmp = append(s.tmp, *s.zone(def.Exile, 0)...)
	}
	for _, r := range s.rules(def.OpMayPlay) {
		if s.matches(r.node.Who, &r.env, p.Ref()) {
			s.collectRange(r.node.What, &r.env)
		}
	}
}

// collectRange appends the candidates of a selector, without testing their qualities.
func (s *State) collectRange(n *node, e *env) {
	switch {
	case !n.Ranged:
	case n.Op == def.OpAnd:
		s.collectRange(n.Lead, e)
	case n.Op == def.OpOr:
		for _, term := range n.Items {
			s.collectRange(term, e)
		}
	default:
		s.collect(n, e)
	}
}
