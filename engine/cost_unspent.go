package engine

import (
	"math/bits"
	"slices"

	"github.com/manaproof/manaproof/engine/compile"
	"github.com/manaproof/manaproof/engine/def"
)

// unspentMana is one unspent mana. It remembers where it came from, and what it may be spent on (CR 106.6).
type unspentMana struct {
	source  Ref
	only    nodeID // the spells and abilities that it is for, or 0 for anything
	rider   nodeID // the effect that added it, if that has a block for the spell that it is spent on
	player  Player
	kind    def.ManaType
	lasts   bool // until the turn ends
	briefly bool // or rather until this combat does
	snow    bool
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
	s.fillPool(p, &y.Mana, unspentMana{source: source, only: compile.IDOf(n.What), rider: riderOf(n), lasts: n.Has(def.FlagKeepMana), briefly: n.Has(def.FlagCombat), snow: s.isSnow(source)})
	s.produced |= y.Types
	if s.journal != nil && y.Types != 0 {
		s.write(Entry{Kind: EvAddMana, Player: p, Source: s.mention(source), Word: y.Mana.String()}, n.ID)
	}
}

func riderOf(adding *node) nodeID {
	if adding.Body == nil {
		return 0
	}
	return adding.ID
}

// unspentAmount works out unspent-mana.
func (s *State) unspentAmount(n *node, e *env) (count int32) {
	players := s.playersOf(n.Who, e)
	for _, m := range s.unspent {
		if players.Has(m.player) && isOfColor(m.kind, n.Word, e) {
			count++
		}
	}
	return count
}

// isOfColor reports whether mana is of a color, if one is given.
func isOfColor(kind def.ManaType, color *node, e *env) bool {
	return color == nil || e.text.Word(compile.ColorWords, def.ManaType(color.N)) == kind
}

// keepsMana reports whether an effect keeps a mana that would be lost, perhaps as another type.
func (s *State) keepsMana(m *unspentMana, stepEnds bool) bool {
	var turnsInto *node
	for _, r := range s.rules(def.OpKeepsMana) {
		switch n := r.node; {
		case !s.covers(&r, n.Who, m.player.Ref()) || !isOfColor(m.kind, n.Word, &r.env):
		case n.List != nil:
			turnsInto = n.List
		case stepEnds:
			return true
		}
	}
	if turnsInto != nil {
		m.kind = def.ManaType(slices.Index(turnsInto.Mana().Pips[:], 1))
		s.touch(def.DepMeans(m.player))
	}
	return turnsInto != nil
}

// emptyPools loses unspent mana as a step ends (CR 500.5), or as the turn does.
func (s *State) emptyPools(turnEnds bool) {
	for _, p := range s.inTurnOrder() {
		s.loseMana(p, turnEnds, true)
	}
}

func (s *State) loseMana(p Player, all, stepEnds bool) {
	var lost def.Mana
	for i := range s.unspent {
		switch m := &s.unspent[i]; {
		case m.player != p || m.lasts && !all:
		case s.inGame.Has(p) && s.keepsMana(m, stepEnds):
			m.lasts, m.briefly = m.lasts && !stepEnds, m.briefly && !stepEnds
		default:
			lost[m.kind]++
			m.player = NoPlayer
		}
	}
	s.unspent = slices.DeleteFunc(s.unspent, func(m unspentMana) bool { return m.player == NoPlayer })
	if lost.Total() > 0 {
		s.touchPool(p)
		if s.journal != nil {
			s.logWord(EvLoseMana, p, NoRef, NoRef, lost.String())
		}
	}
}

func (s *State) isSnow(source Ref) bool {
	return source != NoRef && s.chars(source).Supertypes&def.Snow != 0
}

// yields is what a mana ability could add now. If its cost has an X, that is each alternative for 1, then each for 2, and so on.
func (s *State) yields(a *node, sc *scope) []compile.Yield {
	if s.fresh(); a.Yields != nil && s.d.replaced&EvTappedForMana.Set() == 0 {
		return a.Yields
	}
	e := env{scope: *sc}
	if e.ability = a.ID; !a.HasX {
		return s.alternatives(nil, a.Makes, &e)
	}
	var list []compile.Yield
	for e.x = 1; s.whyNotPayParts(e.scope).why == 0; e.x++ {
		more := s.alternatives(list, a.Makes, &e)
		if len(more) > maxWays || len(more) == len(list) {
			break
		}
		list = more
	}
	return list
}

// whyNotPayParts objects to the first part of an ability's cost, other than mana, that can't be paid.
func (s *State) whyNotPayParts(sc scope) (o objection) {
	b, _ := s.totalCostOf(&stackItem{scope: sc}, 0)
	for _, part := range s.parts(&b) {
		if o = s.whyNotPayPart(&b, part); o.why != 0 {
			break
		}
	}
	return o
}

// xOfWay is the X that goes with one of a mana ability's yields, counted from 1, and how many yields come before those of that X.
func (s *State) xOfWay(a *node, sc *scope, way uint8) (x int32, before int) {
	withX := *sc
	for withX.x = 1; ; withX.x++ {
		ways := s.waysWithX(a, withX)
		if before+ways >= int(way) {
			return withX.x, before
		}
		before += ways
	}
}

// waysWithX is how many of a mana ability's yields go with the X of a scope.
func (s *State) waysWithX(a *node, sc scope) int {
	sc.ability = a.ID
	return max(1, len(s.alternatives(nil, a.Makes, &env{scope: sc})))
}

// alternatives appends what an effect that adds mana could add.
func (s *State) alternatives(list []compile.Yield, n *node, e *env) []compile.Yield {
	times := def.Saturate(int64(s.positiveOr(n.Amount, e, 1)) * int64(s.manaFactor(e)))
	if n.Has(def.FlagEach) {
		return compile.MixesOf(list, s.addableTypes(n, e), s.positiveOr(n.Amount, e, 1), s.manaFactor(e))
	}
	if n.Op != def.OpAddAnyColor {
		return compile.YieldsOf(list, n, times)
	}
	types := s.addableTypes(n, e)
	list = compile.ListedYields(list, n, s.manaFactor(e))
	var all compile.Yield
	for kind := range def.ManaType(def.ManaTypes) {
		if !types.Has(kind) {
			continue
		}
		if n.Amount.Op == def.OpDevotionToAdded {
			times = def.Saturate(int64(s.devotionTo(kind.Set(), s.playersOf(n.Amount.Who, e))) * int64(s.manaFactor(e)))
		}
		y := compile.YieldOf(kind, times)
		if all.Mana[kind], all.Types = times, all.Types|y.Types; !n.Has(def.FlagAll) {
			list = append(list, y)
		}
	}
	if n.Has(def.FlagAll) {
		list = append(list, all)
	}
	return list
}

// addableTypes is the types of mana among which a player picks.
func (s *State) addableTypes(n *node, e *env) (listed def.Colors) {
	if n.Op != def.OpAddAnyColor {
		for _, item := range n.List.Items {
			listed |= item.ManaTypes()
		}
		return listed
	}
	types := def.AllColors
	if n.Other != nil && n.Has(def.FlagAnyMana) {
		types = def.AllManaTypes
	}
	if n.Has(def.FlagCommanderIdentity) { // CR 903.4f
		types = s.commanderColors(e.you)
	}
	if n.Word != nil {
		types &= s.chosenColor(n.Word, e)
	}
	if n.Other != nil {
		types &= s.couldProduce(n.Other, e)
	}
	if n.Second != nil {
		types &= s.colorsOf(n.Second, e)
	}
	return types
}

// askRest asks, type by type, what the open part of a yield is to be.
func (s *State) askRest(p Player, n *node, e *env, y *compile.Yield) bool {
	for types := s.addableTypes(n, e); y.Rest > 0; types &= types - 1 {
		kind, amount := def.ManaType(bits.TrailingZeros8(uint8(types))), y.Rest
		if types != kind.Set() {
			s.offerNumbers(0, y.Rest)
			pick, ok := s.askOne(Question{Player: p, Reason: Number, Source: e.self})
			if !ok {
				return false
			}
			amount = pick.N
		}
		more := compile.YieldOf(kind, def.Saturate(int64(amount)*int64(s.manaFactor(e))))
		y.Mana[kind], y.Types, y.Rest = def.Plus(y.Mana[kind], more.Mana[kind]), y.Types|more.Types, y.Rest-amount
	}
	return true
}

// picksFor is the answers to askRest that make a yield into exactly this mana, if any do.
func (s *State) picksFor(wanted def.Mana, y compile.Yield, n *node, e *env) (picks []int32, ok bool) {
	if y.Rest == 0 {
		return nil, y.Mana == wanted
	}
	factor := max(1, s.manaFactor(e))
	for types := s.addableTypes(n, e); y.Rest > 0; types &= types - 1 {
		kind, amount := def.ManaType(bits.TrailingZeros8(uint8(types))), y.Rest
		if types != kind.Set() {
			amount = min(y.Rest, max(0, wanted[kind]-y.Mana[kind])/factor)
			picks = append(picks, amount)
		}
		y.Mana[kind] = def.Plus(y.Mana[kind], def.Saturate(int64(amount)*int64(factor)))
		y.Rest -= amount
	}
	return picks, y.Mana == wanted
}

// colorsOf is the colors among some objects.
func (s *State) colorsOf(what *node, e *env) (colors def.Colors) {
	mark := len(s.tmp)
	for _, r := range s.selection(what, e) {
		colors |= s.chars(r).Colors
	}
	s.tmp = s.tmp[:mark]
	return colors
}

// manaFactor is how many times as much mana an ability adds, if it is one that taps a permanent for mana (CR 106.12b).
func (s *State) manaFactor(e *env) int32 {
	factor := int32(1)
	if s.fresh(); s.d.replaced&EvTappedForMana.Set() == 0 || e.ability == 0 {
		return factor
	}
	if a := s.node(e.ability); a.Op != def.OpActivated || !a.IsMana || !a.Taps {
		return factor
	}
	ev := event{kind: EvTappedForMana, object: e.self, source: e.self, player: e.you}
	for _, r := range s.d.replacements {
		if r.that, r.inEvent = ev.that(), true; r.node.Op == def.OpChangeAmount && s.matchEvent(r.node.Event, &r.env, &ev, beforehand) != nil && s.inForce(&r) {
			r.that.amount = factor
			factor = s.positive(r.node.Amount, &r.env)
		}
	}
	return factor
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
	yields := s.alternatives(room[:0], n, e)
	for kind := range def.ManaType(def.ManaTypes) {
		if n.Op == def.OpAddProduced && def.Colors(s.boundNumber(&e.scope, varProduced)).Has(kind) {
			yields = append(yields, compile.YieldOf(kind, 1))
		}
	}
	pick, ok := int(way)-1, true
	if pick > 0 && len(yields) > 0 && s.node(e.ability).HasX {
		_, before := s.xOfWay(s.node(e.ability), &e.scope, way)
		pick -= before
	}
	if pick < 0 || pick >= len(yields) {
		yields = s.yieldsThatPay(p, n, e, yields)
		pick, ok = s.askYield(p, e.self, yields)
	}
	if !ok || len(yields) == 0 {
		return ok
	}
	y := &yields[pick]
	if y.Rest > 0 && !s.askRest(p, n, e, y) {
		return false
	}
	if !n.Muted {
		s.addMana(p, y, n, e.self)
		s.tellOfMana(p, e, y.Types)
	}
	return true
}

// tellOfMana lets abilities see mana that a permanent's ability has added otherwise than by its being tapped for mana.
func (s *State) tellOfMana(p Player, e *env, types def.Colors) {
	s.fresh()
	if noticed := s.d.manaTriggers || (s.d.watched|s.recalls)&EvTappedForMana.Set() != 0; !noticed || types == 0 || e.ability == 0 || s.known(e.self).zone != def.Battlefield {
		return
	}
	if a := s.node(e.ability); !a.IsMana || a.Event == nil && !a.Taps {
		s.emit(event{kind: EvTappedForMana, object: e.self, source: e.self, player: p, word: uint32(types), flags: settled | byEffect})
	}
}

// chosenColor is the color in a variable, or none.
func (s *State) chosenColor(n *node, e *env) def.Colors {
	if b, _ := s.boundValue(&e.scope, n.Variable()); b.kind == boundColor {
		return def.ManaType(b.n).Set()
	}
	return 0
}
