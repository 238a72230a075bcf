package engine

import (
	"slices"
	"strconv"

	"github.com/manaproof/manaproof/engine/compile"
	"github.com/manaproof/manaproof/engine/def"
)

// followAsPlayer takes one step of an instruction that one player carries out, and reports whether they have finished it.
func (s *State) followAsPlayer(p Player, n *node, e *env, f *frame) bool {
	switch n.Op {
	case def.OpMay:
		yes, ok := s.askMay(p, e.self, s.blockPossible(n.Body, e))
		if ok {
			if o := s.live(e.self); yes || o == nil || o.zone != def.Hand || s.seenByAll(o) { // that a hidden card asked is a secret
				s.logChoice(p, e, map[bool]string{true: "yes", false: "no"}[yes])
			}
			s.branch(n, e, yes)
		}
		return ok
	case def.OpOneOf:
		return s.pickAlternative(p, n, e)
	case def.OpMayPay, def.OpUnless:
		return s.mayPay(p, n, e, f)
	case def.OpPayAny:
		return s.payAny(p, n, e, f)
	case def.OpChoose:
		return s.chooseObjects(p, n, e, s.node(f.node).Items[f.i+1:])
	case def.OpChooseNumber, def.OpChooseTrait, def.OpChooseBasicType, def.OpChooseColor, def.OpChooseCreatureType, def.OpChooseName:
		return s.chooseWord(p, n, e)
	case def.OpSearch:
		return s.searchZones(p, n, e, f)
	case def.OpRevealUntil:
		s.revealUntil(p, n, e)
		return true
	case def.OpPerform:
		return s.followDeed(p, n, e, f)
	case def.OpExileUntil:
		return s.exileUntil(p, n, e, f)
	case def.OpManifest:
		return s.manifest(p, n, e, f)
	case def.OpFlipCoin:
		s.flipCoin(p, n, e)
		return true
	case def.OpVote:
		return s.followVote(p, n, e, f)
	case def.OpVenture:
		return s.followVenture(p, n, e, f)
	case def.OpRepeatCounter:
		return s.repeatCounter(p, n, e)
	case def.OpMoveCounters:
		return s.moveCounters(p, n, e)
	case def.OpTakeCounters:
		return s.takeCounters(p, n, e)
	case def.OpChangeATarget:
		return s.changeATarget(p, n, e)
	case def.OpReselectDefender:
		return s.reselectDefender(p, n, e)
	case def.OpRetarget:
		if !n.Muted {
			s.push(frame{kind: frameRetarget, pc: retargetSpell, ref: s.first(n.What, e), player: p})
		}
		return true
	case def.OpCast, def.OpPlay:
		return s.castNow(p, n, e, f)
	case def.OpActivateMana:
		return s.activateEach(p, n, e, f)
	case def.OpChangeColorWord, def.OpChangeLandWord:
		return s.changeText(p, n, e)
	case def.OpAddMana, def.OpAddAnyColor, def.OpAddProduced:
		return s.addManaEffect(p, n, e, f.way)
	}
	panic(meaningless(n))
}

func (s *State) logChoice(p Player, e *env, word string) { s.logWord(EvChoose, p, NoRef, e.self, word) }

func (s *State) pickAlternative(p Player, n *node, e *env) bool {
	for i, mode := range n.Body.Items {
		if n.Has(def.FlagAll) || s.blockPossible(mode.Body, e) {
			s.offer(Option{Kind: OptNumber, N: int32(i + 1)})
		}
	}
	picks, ok := s.ask(Question{Player: p, Reason: Mode, Source: e.self, Min: 1, Max: 1})
	for _, pick := range picks {
		s.logChoice(p, e, "option "+strconv.Itoa(int(pick.N)))
		s.run(n.Body.Items[pick.N-1].Body, e.scope)
	}
	return ok
}

// resolutionCost is the cost for a cost that is paid while a spell or ability resolves, and whether it can be paid.
func (s *State) resolutionCost(p Player, n *node, sc scope, times int32) (totalCost, bool) {
	b := totalCost{scope: sc, times: times, player: p}
	for bare := b; ; bare.branches++ { // the first choice of costs that can be paid
		b = bare
		if ok := s.canPayList(&b, n.Cost); ok || bare.branches >= b.lastBranches {
			return b, ok
		}
	}
}

// mayPay offers a payment, and then goes on by whether it was made (CR 118.12).
func (s *State) mayPay(p Player, n *node, e *env, f *frame) bool {
	if f.pc > 0 {
		f.pc = 0
		s.branch(n, e, f.paid)
		return !f.paid || !n.Has(def.FlagRepeating)
	}
	if !s.inGame.Has(p) {
		s.branch(n, e, false)
		return true
	}
	sc, openX := e.scope, compile.CostsX(n.Cost) && s.node(e.ability).OpenX
	if openX {
		sc.x = 0
	}
	times := s.positiveOr(n.Amount, e, 1)
	b, payable := s.resolutionCost(p, n, sc, times)
	yes, ok := s.askMay(p, e.self, payable)
	if !yes {
		if ok {
			s.logChoice(p, e, "not to pay")
			s.branch(n, e, false)
		}
		return ok
	}
	if openX { // CR 107.3f
		for ; payable && sc.x < MaxNumbers; _, payable = s.resolutionCost(p, n, sc, times) {
			s.offer(Option{Kind: OptNumber, N: sc.x})
			sc.x++
		}
		pick, ok := s.askOne(Question{Player: p, Reason: XValue, Source: e.self})
		if !ok {
			return false
		}
		sc.x, f.scope.x = pick.N, pick.N
		b, _ = s.resolutionCost(p, n, sc, times)
		if item := s.item(s.resolving); item != nil { // only now is it known which targets are described
			s.checkTargets(item, &env{scope: sc})
		}
	}
	if b.lastBranches > 0 && !s.askBranches(&b, n.Cost) {
		return false
	}
	if s.askToSettle(&b, b.takeSymbols()) {
		f.pc = 1
		s.pay(&b)
	}
	return false
}

// payAny asks for an amount, and pays the unit that many times.
func (s *State) payAny(p Player, n *node, e *env, f *frame) bool {
	if f.pc > 0 || !s.inGame.Has(p) {
		if !f.paid {
			f.n = 0
		}
		s.setValue(n.As, &e.scope, boundNumber, f.n)
		return true
	}
	for times, payable := int32(0), true; payable && times < MaxNumbers; _, payable = s.resolutionCost(p, n, e.scope, times) {
		s.offer(Option{Kind: OptNumber, N: times})
		times++
	}
	if pick, ok := s.askOne(Question{Player: p, Reason: Number, Source: e.self}); ok {
		b, _ := s.resolutionCost(p, n, e.scope, pick.N)
		if s.askToSettle(&b, b.takeSymbols()) {
			f.pc, f.n = 1, pick.N
			s.pay(&b)
		}
	}
	return false
}

// choosable lists the candidates of a choice: those for which the instruction that follows is possible, if it acts on them (CR 608.2d).
func (s *State) choosable(n *node, e *env, following []*node) []Ref {
	candidates := s.selection(n.What, e)
	if n.What.Op != def.OpDamageSource && (n.What.Lead == nil || n.What.Lead.Op != def.OpDamageSource) {
		candidates = slices.DeleteFunc(candidates, func(r Ref) bool { return s.live(r) == nil })
	}
	if len(following) > 0 && following[0].Op == def.OpTogether {
		following = following[0].Body.Items
	}
	if len(following) == 0 || following[0].What == nil || following[0].What.Op != def.OpVar || following[0].What.Value != n.As.Value {
		return candidates
	}
	return slices.DeleteFunc(candidates, func(r Ref) bool { return !s.possibleFor(following[0], e, r) })
}

func (s *State) chooseObjects(p Player, n *node, e *env, following []*node) bool {
	var ok bool
	picked := s.choosable(n, e, following)
	least, most := s.bounds(n, e)
	if n.Has(def.FlagRandom) {
		picked = s.pickAtRandom(picked, most)
	} else if picked, ok = s.askTogether(Question{Player: p, Reason: Choose, Source: e.self, Min: least, Max: most}, n, e, picked); !ok {
		return false
	}
	s.logCards(EvChoose, p, picked, e.self)
	if n.Muted {
		picked = nil
	}
	s.keepPicks(n.As, e, picked)
	return true
}

// chooseWord chooses a number, a color, a subtype or a name.
func (s *State) chooseWord(p Player, n *node, e *env) bool {
	q := Question{Player: p, Reason: Type, Source: e.self, Min: 1, Max: 1}
	switch n.Op {
	case def.OpChooseNumber:
		if n.Has(def.FlagRandom) {
			s.takeRandomNumber(n, e)
			return true
		}
		q.Reason = Number
		s.offerNumbers(0, s.positive(n.Amount, e))
	case def.OpChooseName:
		if q.Reason = Name; s.cursor == len(s.answers) {
			s.offerNames(n.What, e)
		}
	case def.OpChooseColor:
		q.Reason = Color
		s.offerWords(compile.ColorWords, def.AllColors)
	case def.OpChooseCreatureType:
		s.offerCreatureTypes()
	case def.OpChooseBasicType:
		s.offerWords(compile.LandWords, def.AllColors)
	default:
		var colors def.Colors
		for i := range n.List.Items { // one at a time, since no object could have them all
			traits := s.traits(&node{Items: n.List.Items[i : i+1]}, e)
			colors |= traits.Colors
			for _, sub := range traits.Subtypes() {
				if option := (Option{Kind: OptSubtype, N: int32(sub)}); !slices.Contains(s.options, option) {
					s.offer(option)
				}
			}
		}
		if s.offerWords(compile.ColorWords, colors); colors != 0 {
			q.Reason = Color
		}
	}
	picks, ok := s.ask(q)
	for _, pick := range picks {
		if s.journal != nil {
			s.logChoice(p, e, s.word(pick))
		}
		if !n.Muted {
			s.setValue(n.As, &e.scope, [...]bindingKind{OptNumber: boundNumber, OptColor: boundColor, OptSubtype: boundSubtype, OptName: boundName}[pick.Kind], pick.N)
		}
	}
	return ok
}

var creatureTypeOptions = func() (options []Option) {
	for _, name := range def.CreatureTypes() {
		options = append(options, Option{Kind: OptSubtype, N: int32(def.SubtypeOf(name))})
	}
	return options
}()

func (s *State) offerCreatureTypes() {
	s.options = append(s.options, creatureTypeOptions...)
	for _, r := range s.battlefield() {
		for _, sub := range s.chars(r).OtherSubtypes {
			if o := (Option{Kind: OptSubtype, N: int32(sub)}); sub != 0 && sub.Class() == def.CreatureType && !slices.Contains(s.options, o) {
				s.offer(o)
			}
		}
	}
}

// offerWords offers colors, or the basic land types that go with them.
func (s *State) offerWords(family int, set def.Colors) {
	for color := range def.Colorless {
		switch {
		case !set.Has(color):
		case family == compile.ColorWords:
			s.offer(Option{Kind: OptColor, N: int32(color)})
		default:
			s.offer(Option{Kind: OptSubtype, N: int32(def.BasicLand(color))})
		}
	}
}

// offerNames offers, in alphabetical order, the name of each face in the pool whose printed characteristics match (CR 201.4a).
func (s *State) offerNames(quality *node, e *env) {
	filter := compile.Prefilter{Whole: true}
	if quality != nil {
		filter = quality.Prefilter
	}
	if s.Settings.Reference || e.text != 0 || quality != nil && quality.Ranged || filter.All.SeenBy(e.you) != filter.All || filter.None.SeenBy(e.you) != filter.None {
		filter = compile.Prefilter{}
	}
	for name := range s.db.ByName() {
		fits := filter.All&^name.Qualities|filter.None&name.Qualities == 0
		if fits && !filter.Whole {
			before := s.suppose()
			s.supposeStandIn(name.ID, KindCard, e.you)
			fits = s.fits(quality, e, NoRef)
			s.retract(before)
		}
		if fits {
			s.offer(Option{Kind: OptName, N: int32(name.ID)})
		}
	}
}

// changeText asks for a word and another to replace it (CR 612.2).
func (s *State) changeText(p Player, n *node, e *env) bool {
	family, q := compile.ColorWords, Question{Player: p, Reason: Color, Form: Series, Source: e.self}
	if n.Op == def.OpChangeLandWord {
		family, q.Reason = compile.LandWords, Type
	}
	var words [2]def.ManaType
	for left := def.AllColors; q.Piece < len(words); q.Piece++ {
		s.offerWords(family, left)
		pick, ok := s.askOne(q)
		if !ok {
			return false
		}
		if words[q.Piece] = def.ManaType(pick.N); family == compile.LandWords {
			words[q.Piece], _ = def.Subtype(pick.N).Basic()
		}
		left &^= words[q.Piece].Set()
	}
	for _, r := range s.present(n.What, e) {
		if !n.Muted {
			s.addEffect(effect{node: n.ID, scope: scope{self: e.self, you: e.you}, subject: r, a: int32(words[0]), b: int32(words[1]), ends: def.OpForever})
		}
	}
	return true
}

func (s *State) repeatCounter(p Player, n *node, e *env) bool {
	by := env{scope: scope{self: e.self, you: p}}
	if n.Has(def.FlagEach) { // CR 701.34a
		for _, r := range s.present(n.What, e) {
			for _, c := range s.AllCounters(r) {
				s.putCounters(r, c.Kind, 1, MaxAmount, &by)
			}
		}
		return true
	}
	on := s.first(n.What, e)
	for _, c := range s.counters {
		if c.on == on && s.live(on) != nil {
			s.offer(Option{Kind: OptCounter, N: int32(c.kind)})
		}
	}
	picks, ok := s.ask(Question{Player: p, Reason: Type, Source: e.self, Min: 1, Max: 1})
	for _, pick := range picks {
		s.putCounters(on, def.Counter(pick.N), 1, MaxAmount, &by)
	}
	return ok
}

// activateEach has a player activate one mana ability of each of some permanents, if they can.
func (s *State) activateEach(p Player, n *node, e *env, f *frame) bool {
	if f.pc == 0 {
		f.ref, f.pc = s.nextOf(n, e, f), 1
		return f.ref == NoRef
	}
	var yields []compile.Yield
	var options []Option
	s.fresh()
	for _, a := range s.d.manaMakers[p] {
		if item := s.activation(p, &a); a.ref == f.ref && s.canActivate(p, &a) {
			for i, y := range s.yields(a.Node, &item.scope) {
				yields, options = append(yields, y), append(options, Option{Kind: OptMana, Object: a.ref, N: a.number, Way: uint8(i + 1)})
			}
		}
	}
	if pick, ok := s.askYield(p, f.ref, yields); ok {
		if f.pc = 0; len(options) > 0 && !n.Muted {
			s.take(p, options[pick], 0)
		}
	}
	return false
}
