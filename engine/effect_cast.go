package engine

import (
	"slices"

	"github.com/manaproof/manaproof/engine/def"
)

// play is a face of a card, and a way to play it.
type play struct {
	face *face
	way  castWay
}

// playsNow lists how an instruction lets a player cast or play a card now.
func (s *State) playsNow(p Player, card Ref, n *node, e *env) (plays []play) {
	o := s.live(card)
	if o == nil || o.kind != KindCard || o.zone.Holds() != def.Cards {
		return nil
	}
	for _, f := range s.db.ByID[o.face].Faces {
		switch given := (castWay{how: mannerOf(n), alt: n.Cost}); {
		case n.Has(def.FlagTransformed) && !f.Role.Spec().Reverse, !n.Has(def.FlagTransformed) && !f.Role.Spec().Chosen:
		case f.Chars.Is(def.Land):
			if n.Op == def.OpPlay && s.whyNotPlayLand(p).why == 0 {
				plays = append(plays, play{face: f})
			}
		default:
			if n.Instance != 0 { // a keyword, which paid can then ask about
				given.terms[0] = castChoice{term: n.ID, scope: e.scope, times: 1}
			}
			for _, way := range s.appendAlternatives([]castWay{given}, p, card, f, &given) {
				if s.canCast(p, card, f, &way, true) && s.holdsAsSpell(p, card, f, &way, n.Cond, e) {
					plays = append(plays, play{f, way})
				}
			}
		}
	}
	return plays
}

// holdsAsSpell tests an instruction's condition on the spell that a card would be (CR 601.3e).
func (s *State) holdsAsSpell(p Player, card Ref, f *face, way *castWay, cond *node, e *env) bool {
	_, before := s.supposeSpell(p, card, f, way)
	defer s.retract(before)
	asked := *e
	asked.it = card
	return s.holds(cond, &asked)
}

func (s *State) playableNow(p Player, n *node, e *env) []Ref {
	return slices.DeleteFunc(s.selection(n.What, e), func(r Ref) bool { return len(s.playsNow(p, r, n, e)) == 0 })
}

// castNow casts a spell, or plays a land, in the middle of a resolution (CR 608.2g).
func (s *State) castNow(p Player, n *node, e *env) bool {
	cards, ok := s.playableNow(p, n, e), true
	yes := len(cards) > 0
	if n.Has(def.FlagOptional) {
		yes, ok = s.askMay(p, e.self, yes)
	}
	if yes && s.count(n.What, e) > 1 {
		cards, ok = s.askObjects(Question{Player: p, Reason: Choose, Source: e.self, Min: 1, Max: 1}, cards)
	}
	if !ok {
		return false
	}
	if !yes || n.Muted {
		s.unbind(n.As, &e.scope)
		return true
	}
	plays := s.playsNow(p, cards[0], n, e)
	if len(plays) > 1 {
		s.offerNumbers(1, int32(len(plays)))
		pick, ok := s.askOne(Question{Player: p, Reason: Mode, Source: e.self, Subject: cards[0]})
		if !ok {
			return false
		}
		plays = plays[pick.N-1:]
	}
	if n.Has(def.FlagCopy) {
		card := *s.live(cards[0])
		made := s.create(KindSpellCopy, card.face, p, card.zone)
		if made.status |= madeAsCopy; s.fault != 0 {
			return true
		}
		cards[0] = made.ref
	}
	if plays[0].face.Chars.Is(def.Land) {
		s.setObjects(n.As, &e.scope, cards[0]+generation)
		s.playLand(p, cards[0], plays[0].face.ID)
	} else {
		s.setObjects(n.As, &e.scope, s.cast(p, cards[0], plays[0].face, &plays[0].way))
	}
	return true
}
