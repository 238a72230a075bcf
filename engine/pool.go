package engine

import (
	"slices"

	"github.com/manaproof/manaproof/engine/def"
)

// pooled is one unspent mana. It remembers where it came from, and what it may be spent on (CR 106.6).
type pooled struct {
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
	for _, m := range s.pool {
		if m.player == p {
			mana[m.kind]++
		}
	}
	return mana
}

// touchPool notes a change to the list of unspent mana. Another player's entries move with it, if they have any.
func (s *State) touchPool(p Player) {
	changed := meansOf(p)
	for _, m := range s.pool {
		changed |= meansOf(m.player)
	}
	s.touch(changed)
}

func (s *State) fillPool(p Player, mana *def.Mana, like pooled) {
	like.player = p
	for kind, n := range mana {
		if len(s.pool)+int(n) > MaxPool {
			s.fault = faultMana
			return
		}
		for like.kind = def.ManaType(kind); n > 0; n-- {
			s.pool = append(s.pool, like)
		}
	}
	s.touchPool(p)
}

// addMana adds what an effect makes.
func (s *State) addMana(p Player, y *yield, n *node, source Ref) {
	s.fillPool(p, &y.mana, pooled{source: source, only: idOf(n.what), lasts: n.has(def.FlagKeepMana)})
	s.produced |= y.types
	if s.journal != nil && y.types != 0 {
		s.write(Entry{Kind: EvAddMana, Player: p, Source: s.mention(source), Word: y.mana.String()}, n.id)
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
	s.pool = slices.DeleteFunc(s.pool, func(m pooled) bool {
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

// yield is one of the alternatives that an effect can add.
type yield struct {
	mana  def.Mana
	types def.Colors
}

func yieldOf(kind def.ManaType, n int32) (y yield) {
	if y.mana[kind] = n; n > 0 {
		y.types = kind.Set()
	}
	return y
}

// yieldsOf appends the alternatives of an effect that adds mana, each this many times over.
func yieldsOf(list []yield, n *node, times int32) []yield {
	if n.op == def.OpAddAnyColor {
		for color := range def.Colorless {
			list = append(list, yieldOf(color, times))
		}
	}
	for _, item := range itemsOf(n.list) {
		var y yield
		y.mana, _ = item.mana.Mana()
		y.mana[def.Colorless] += item.mana.Generic
		for kind := range y.mana {
			if y.mana[kind] = saturate(int64(y.mana[kind]) * int64(times)); y.mana[kind] > 0 {
				y.types |= def.ManaType(kind).Set()
			}
		}
		list = append(list, y)
	}
	return list
}

// yields is what a mana ability could add now.
func (s *State) yields(a *node, sc *scope) []yield {
	if a.yields != nil {
		return a.yields
	}
	return yieldsOf(nil, a.makes, s.positiveOr(a.makes.amount, &env{scope: *sc}, 1))
}

// askYield asks which of several alternatives to add: by color where that tells them apart, and otherwise by number.
func (s *State) askYield(p Player, source Ref, yields []yield) (int, bool) {
	if len(yields) < 2 {
		return 0, true
	}
	var seen def.Colors
	for _, y := range yields {
		if kind := slices.IndexFunc(y.mana[:], func(n int32) bool { return n > 0 }); kind >= 0 && y.types == def.ManaType(kind).Set() && seen&y.types == 0 {
			seen |= y.types
			s.offer(Option{Kind: OptColor, N: int32(kind)})
		}
	}
	if len(s.options) == len(yields) {
		pick, ok := s.askOne(Question{Player: p, Reason: Color, Source: source})
		return slices.IndexFunc(yields, func(y yield) bool { return y.types.Has(def.ManaType(pick.N)) }), ok
	}
	s.options = s.options[:0]
	s.offerNumbers(1, int32(len(yields)))
	pick, ok := s.askOne(Question{Player: p, Reason: Mode, Source: source})
	return int(pick.N) - 1, ok
}

// addManaEffect carries out an effect that adds mana. way is the alternative, from 1, if that is already chosen.
func (s *State) addManaEffect(p Player, n *node, e *env, way uint8) bool {
	var room [def.ManaTypes]yield
	yields := yieldsOf(room[:0], n, s.positiveOr(n.amount, e, 1))
	for kind := range def.ManaType(def.ManaTypes) {
		if n.op == def.OpAddProduced && def.Colors(s.boundNumber(&e.scope, varProduced)).Has(kind) {
			yields = append(yields, yieldOf(kind, 1))
		}
	}
	pick, ok := int(way)-1, true
	if pick < 0 || pick >= len(yields) {
		pick, ok = s.askYield(p, e.self, yields)
	}
	if ok && len(yields) > 0 && !n.muted {
		s.addMana(p, &yields[pick], n, e.self)
	}
	return ok
}
