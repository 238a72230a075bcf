package engine

import (
	"slices"

	"github.com/manaproof/manaproof/engine/compile"
	"github.com/manaproof/manaproof/engine/def"
)

// unspentMana is one unspent mana. It remembers where it came from, and what it may be spent on (CR 106.6).
type unspentMana struct {
	source Ref
	only   nodeID // the spells and abilities that it is for, or 0 for anything
	player Player
	kind   def.ManaType
	lasts  bool // until the turn ends
}

// MaxPool is the most unspent mana that the pools hold together.
const MaxPool = 100_000

// Pool is a player's unspent mana.
func (s *State) Pool(p Player) (mana def.Mana) {
	for _, m := range s.unspent {
		if m.player == p {
			mana[m.kind]++
		}
	}
	return mana
}

// touchPool notes a change to the list of unspent mana. Another player's entries move with it, if they have any.
func (s *State) touchPool(p Player) {
	changed := def.DepMeans(p)
	for _, m := range s.unspent {
		changed |= def.DepMeans(m.player)
	}
	s.touch(changed)
}

func (s *State) fillPool(p Player, mana *def.Mana, like unspentMana) {
	like.player = p
	for kind, n := range mana {
		if len(s.unspent)+int(n) > MaxPool {
			s.fault = faultMana
			return
		}
		for like.kind = def.ManaType(kind); n > 0; n-- {
			s.unspent = append(s.unspent, like)
		}
	}
	s.touchPool(p)
}

// addMana adds what an effect makes.
func (s *State) addMana(p Player, y *compile.Yield, n *node, source Ref) {
	s.fillPool(p, &y.Mana, unspentMana{source: source, only: compile.IDOf(n.What), lasts: n.Has(def.FlagKeepMana)})
	s.produced |= y.Types
	if s.journal != nil && y.Types != 0 {
		s.write(Entry{Kind: EvAddMana, Player: p, Source: s.mention(source), Word: y.Mana.String()}, n.ID)
	}
}

// emptyPools loses unspent mana as a step ends (CR 500.5), or as the turn does.
func (s *State) emptyPools(turnEnds bool) {
	for _, p := range s.inTurnOrder() {
		s.loseMana(p, turnEnds)
	}
}

func (s *State) loseMana(p Player, all bool) {
	var lost def.Mana
	s.unspent = slices.DeleteFunc(s.unspent, func(m unspentMana) bool {
		goes := m.player == p && (all || !m.lasts)
		if goes {
			lost[m.kind]++
		}
		return goes
	})
	if lost.Total() > 0 {
		s.touchPool(p)
		if s.journal != nil {
			s.logWord(EvLoseMana, p, NoRef, NoRef, lost.String())
		}
	}
}

// yields is what a mana ability could add now.
func (s *State) yields(a *node, sc *scope) []compile.Yield {
	if a.Yields != nil {
		return a.Yields
	}
	return compile.YieldsOf(nil, a.Makes, s.positiveOr(a.Makes.Amount, &env{scope: *sc}, 1))
}

// askYield asks which of several alternatives to add: by color where that tells them apart, and otherwise by number.
func (s *State) askYield(p Player, source Ref, yields []compile.Yield) (int, bool) {
	if len(yields) < 2 {
		return 0, true
	}
	var seen def.Colors
	for _, y := range yields {
		if kind := slices.IndexFunc(y.Mana[:], func(n int32) bool { return n > 0 }); kind >= 0 && y.Types == def.ManaType(kind).Set() && seen&y.Types == 0 {
			seen |= y.Types
			s.offer(Option{Kind: OptColor, N: int32(kind)})
		}
	}
	if len(s.options) == len(yields) {
		pick, ok := s.askOne(Question{Player: p, Reason: Color, Source: source})
		return slices.IndexFunc(yields, func(y compile.Yield) bool { return y.Types.Has(def.ManaType(pick.N)) }), ok
	}
	s.options = s.options[:0]
	s.offerNumbers(1, int32(len(yields)))
	pick, ok := s.askOne(Question{Player: p, Reason: Mode, Source: source})
	return int(pick.N) - 1, ok
}

// addManaEffect carries out an effect that adds mana. way is the alternative, from 1, if that is already chosen.
func (s *State) addManaEffect(p Player, n *node, e *env, way uint8) bool {
	var room [def.ManaTypes]compile.Yield
	yields := compile.YieldsOf(room[:0], n, s.positiveOr(n.Amount, e, 1))
	for kind := range def.ManaType(def.ManaTypes) {
		if n.Op == def.OpAddProduced && def.Colors(s.boundNumber(&e.scope, varProduced)).Has(kind) {
			yields = append(yields, compile.YieldOf(kind, 1))
		}
	}
	pick, ok := int(way)-1, true
	if pick < 0 || pick >= len(yields) {
		pick, ok = s.askYield(p, e.self, yields)
	}
	if ok && len(yields) > 0 && !n.Muted {
		s.addMana(p, &yields[pick], n, e.self)
	}
	return ok
}
