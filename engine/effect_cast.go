package engine

import (
	"slices"

	"github.com/manaproof/manaproof/engine/compile"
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
	if o == nil || o.kind != KindCard && (o.kind != KindSpellCopy || o.zone != def.Exile || s.preparer(card) != NoRef) || o.zone.Holds() != def.Cards {
		return nil
	}
	for _, f := range s.facesToPlay(o.face) {
		switch given := (castWay{how: mannerOf(n), alt: n.Cost}); {
		case f.Fused && (o.zone != def.Hand || o.owner != p || n.Has(def.FlagCopy)): // CR 702.102a
		case !n.Has(def.FlagTransformed) && convertible(f):
			for _, way := range s.appendConverted(nil, p, card, f, []castWay{given}) {
				if s.canCast(p, card, f, &way, true) && s.holdsAsSpell(p, card, f, &way, n.Cond, e) {
					plays = append(plays, play{f, way})
				}
			}
		case n.Has(def.FlagTransformed) && !f.Role.Spec().Reverse, !n.Has(def.FlagTransformed) && !f.Role.Spec().Chosen:
		case f.Chars.Is(def.Land):
			if n.Op == def.OpPlay && o.kind == KindCard && s.whyNotPlayCard(p, card, f).why == 0 {
				plays = append(plays, play{face: f})
			}
		default:
			paying := n.Cond != nil && !given.replacesCost() // the condition may then depend on X
			if n.Instance != 0 || paying {                   // paid can then ask about a keyword
				given.terms[0] = castChoice{term: n.ID, scope: e.scope, times: 1}
			}
			for _, way := range s.appendAlternatives([]castWay{given}, p, card, f, &given) {
				if s.canCast(p, card, f, &way, true) && (paying || s.holdsAsSpell(p, card, f, &way, n.Cond, e)) {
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

// castNow casts a spell, or plays a land, in the middle of a resolution (CR 608.2g). The frame's n is how many
// cards have been taken so far; none is offered twice.
func (s *State) castNow(p Player, n *node, e *env, f *frame) bool {
	taken := binding{key: e.key, name: 1<<28 | def.Var(n.ID&(1<<compile.NodeBits-1))}
	cards, ok := s.playableNow(p, n, e), true
	if f.n > 0 {
		cards = slices.DeleteFunc(cards, func(r Ref) bool { return slices.Contains(s.memory, binding{key: taken.key, name: taken.name, ref: r}) })
	}
	several := n.Amount != nil || n.Has(def.FlagAnyNumber)
	yes := len(cards) > 0 && (n.Has(def.FlagAnyNumber) || f.n < s.positiveOr(n.Amount, e, 1))
	if n.Has(def.FlagOptional) && (yes || f.n == 0) {
		yes, ok = s.askMay(p, e.self, yes)
	}
	if yes && s.count(n.What, e) > 1 {
		cards, ok = s.askObjects(Question{Player: p, Reason: Choose, Source: e.self, Min: 1, Max: 1}, cards)
	}
	if !ok {
		return false
	}
	if !yes || n.Muted {
		if f.n == 0 {
			s.unbind(n.As, &e.scope)
		}
		s.memory = slices.DeleteFunc(s.memory, func(b binding) bool { return b.key == taken.key && b.name == taken.name })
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
	if f.n++; f.n == 1 {
		s.unbind(n.As, &e.scope)
	}
	if taken.ref = cards[0]; several {
		s.bind(taken)
	}
	if n.Has(def.FlagCopy) {
		card := *s.live(cards[0])
		made := s.create(KindSpellCopy, card.face, p, card.zone)
		if made.status |= madeAsCopy; s.fault != 0 {
			return true
		}
		cards[0] = made.ref
	}
	played := cards[0] + generation
	s.strays = slices.DeleteFunc(s.strays, func(r Ref) bool { return r == cards[0] })
	if plays[0].face.Chars.Is(def.Land) {
		s.playLand(p, cards[0], plays[0].face.ID)
	} else {
		played = s.cast(p, cards[0], plays[0].face, &plays[0].way)
	}
	if n.As != nil {
		s.bind(binding{key: e.keyOf(n.As.Variable()), name: n.As.Variable(), ref: played})
	}
	return !several
}
