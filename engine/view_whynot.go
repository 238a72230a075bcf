package engine

import (
	"math/bits"
	"slices"
	"strconv"
	"strings"

	"github.com/manaproof/manaproof/engine/def"
)

// Refusal is one reason why an action is not offered.
type Refusal struct {
	Ground   Ground
	ManaOnly bool   // all that it says is that mana is lacking
	Rule     string // such as "CR 601.2c"
	Why      string // objects are in quotes, and players are P0 and P1
	Object   Ref    // what is at fault
}

// Intent is an action with as many of its details as matter.
type Intent struct {
	Means   func(Use) bool // if it is set, which special actions count
	Player  Player
	Kind    OptionKind // OptPlayLand, OptCast, OptActivate (for mana abilities too) or OptSpecial
	Object  Ref
	N       int32 // as in the Option, or 0 for any face or ability
	X       int32
	HasX    bool
	Door    string // of an OptSpecial, the name of the door that it unlocks, if that is said
	Modes   []int
	Targets [][]Ref               // a group may span several slots that take a fixed number
	PayWith []Ref                 // if there are any, only they and the pool pay
	Free    bool                  // without paying its mana cost
	Uses    func(way []Term) bool // if it is set, which ways to cast count, by their terms and optional costs
	Times   func(Term) int32      // if it is set, how often each optional cost is paid, and how many of each symbol are paid the other way
}

// refusals collects objections as Refusals.
type refusals struct {
	s    *State
	list []Refusal
}

func (r *refusals) add(o objection, object Ref) {
	if o.why == 0 {
		return
	}
	c := complaints[o.why]
	why := strings.NewReplacer("$1", r.s.quote(object), "$2", r.s.quote(o.by)).Replace(c.text)
	if refusal := (Refusal{c.ground, o.why == lacksMana, c.rule, why, object}); !slices.Contains(r.list, refusal) {
		r.list = append(r.list, refusal)
	}
}

func (r *refusals) addIf(applies bool, why complaint, object Ref) {
	if applies {
		r.add(objection{why: why}, object)
	}
}

// quote names an object or player for a person.
func (s *State) quote(r Ref) string {
	if p, ok := r.Player(); ok {
		return "P" + strconv.Itoa(int(p))
	}
	if name := s.name(r); name != "" {
		return `"` + name + `"`
	}
	if s.db.ByID[s.chars(r).Face].Role == def.Locked {
		return "a locked Room"
	}
	return "a face-down card"
}

// WhyNot lists every reason that forbids an action, or none if nothing does. Where the Intent leaves the face or the
// ability open, it lists none if any is allowed, and otherwise the reasons against each.
func WhyNot(s *State, db *DB, in Intent) []Refusal {
	s.use(db)
	s.fresh()
	all := refusals{s: s}
	o := s.live(in.Object)
	if o == nil && in.Kind != OptSpecial {
		all.add(objection{why: wrongZone}, in.Object)
		return all.list
	}
	tried, allowed := false, false
	try := func(explain func(r *refusals)) {
		one := refusals{s: s}
		explain(&one)
		tried, allowed, all.list = true, allowed || len(one.list) == 0, append(all.list, one.list...)
	}
	none := noSuchAbility
	switch in.Kind {
	case OptPlayLand, OptCast:
		none = wrongKind
		for _, f := range s.facesToPlay(s.db.ByID[o.face].Card) {
			if (in.N == 0 && f.Role.Spec().Chosen || FaceID(in.N) == f.ID) && f.Chars.Is(def.Land) == (in.Kind == OptPlayLand) {
				s.explainPlay(try, &in, f)
			}
		}
	case OptSpecial:
		for _, rule := range s.rules(def.OpSpecialAction) {
			if item := s.specialAction(in.Player, &rule); rule.self.Slot() == in.Object.Slot() && (in.Door == "" || in.Door == s.doorName(rule.node)) && (in.Means == nil || in.Means(usageOf(rule.node))) && s.covers(&rule, rule.node.Who, in.Player.Ref()) {
				try(func(r *refusals) {
					r.add(s.whyNotSpecial(in.Player, &rule), rule.self)
					s.explainProposal(r, &in, &item)
				})
			}
		}
	default:
		for n := int32(1); s.activatorOf(Option{Object: in.Object, N: n}).Node != nil; n++ {
			if in.N == 0 || in.N == n {
				try(func(r *refusals) { s.explainActivation(r, &in, s.activatorOf(Option{Object: in.Object, N: n})) })
			}
		}
	}
	all.addIf(!tried, none, in.Object)
	if s.waiting && s.question.Reason != Priority && s.question.Reason != PayMana {
		allowed = false
		all.add(objection{why: noPriority}, in.Object)
	}
	if allowed {
		return nil
	}
	return slices.Compact(all.list)
}

// explainPlay adds what forbids each way to play a face that the Intent allows. With none, it explains the plain one.
func (s *State) explainPlay(try func(explain func(r *refusals)), in *Intent, f *face) {
	p, card := in.Player, in.Object
	ways := slices.DeleteFunc(s.appendWays(nil, p, card, f), func(w castWay) bool {
		return in.Free && w.how&forFree == 0 || in.Uses != nil && !in.Uses(s.allTermsOf(p, card, f, &w))
	})
	for i := range max(1, len(ways)) {
		try(func(r *refusals) {
			way := &castWay{}
			if r.addIf(len(ways) == 0, s.lackOfWay(in, f), card); len(ways) > 0 {
				way = &ways[i]
			}
			s.explainWay(r, in, f, way)
		})
	}
}

func (s *State) lackOfWay(in *Intent, f *face) complaint {
	if len(s.appendWays(nil, in.Player, in.Object, f)) > 0 {
		return noSuchWay
	}
	return wrongZone
}

func (s *State) explainWay(r *refusals, in *Intent, f *face, way *castWay) {
	p, card := in.Player, in.Object
	if in.Kind == OptPlayLand {
		r.addIf(!s.inMainPhase(p), landTiming, card)
		r.add(s.whyNotPlayCard(p, card, f), card)
		return
	}
	anyTime := s.inMainPhase(p) || s.hasFlashWhereItIs(card, way)
	if zone := s.live(card).zone; zone == def.Battlefield || zone == def.Stack {
		r.addIf(!anyTime && !f.Chars.Is(def.Instant) && !f.Chars.Has(def.Flash), notMainPhase, card)
		return
	}
	item, before := s.supposeSpell(p, card, f, way)
	defer s.retract(before)
	r.addIf(!anyTime && !s.hasInstantSpeed(&item) && !s.meansToHurry(&item, in) || way.how&asSorcery != 0 && !s.inMainPhase(p), notMainPhase, card)
	r.add(s.whyNotCast(&item), card)
	open := s.terms(&item, def.OpOptionalCost)
	if in.Times == nil && len(open) > 0 && s.canPropose(&item) && !in.HasX && len(in.Modes)+len(in.Targets)+len(in.PayWith) == 0 {
		return
	}
	for i := 0; in.Times != nil && i < len(open); i++ {
		s.choose(&item, &open[i], in.Times(s.termOf(open[i].node, open[i].self, card)))
	}
	s.explainProposal(r, in, &item)
}

func (s *State) explainActivation(r *refusals, in *Intent, a activator) {
	r.addIf(s.live(a.ref).zone != a.Node.Zone, wrongZone, a.ref)
	r.addIf(a.Node.Who == nil && s.controller(a.ref) != in.Player, notYours, a.ref)
	r.add(s.whyNotNow(in.Player, &a), a.ref)
	r.add(s.whyNotActivate(in.Player, &a), a.ref)
	item := s.activation(in.Player, &a)
	s.explainProposal(r, in, &item)
}

// explainProposal adds what is wrong with the modes, X, targets and cost. Where the modes or X are left open,
// a ground applies if it does for every choice, or else if it is one of those that between them rule out all.
func (s *State) explainProposal(r *refusals, in *Intent, item *stackItem) {
	a, self := s.node(item.scope.ability), item.scope.self
	r.addIf(in.HasX && !s.choosesX(item), noX, self)
	modeSets, ok := s.modeSets(in, a, item)
	r.addIf(!ok, wrongModes, self)
	lastX := in.X
	if !in.HasX && s.choosesX(item) {
		lastX = int32(len(s.battlefield())) + openXBeyondBoard
	}
	var cost, aim *refusals
	affordable, aimable := false, false
	for _, item.modes = range modeSets {
		for item.scope.x = in.X; item.scope.x <= lastX; item.scope.x++ {
			costs, aims := refusals{s: s}, refusals{s: s}
			s.explainCost(&costs, in, item)
			s.explainTargets(&aims, in, item)
			aims.add(s.whyNotThisX(item), self)
			if len(costs.list)+len(aims.list) == 0 {
				return
			}
			affordable, aimable = affordable || len(costs.list) == 0, aimable || len(aims.list) == 0
			if cost == nil && len(costs.list) > 0 {
				cost = &costs
			}
			if aim == nil && len(aims.list) > 0 {
				aim = &aims
			}
		}
	}
	if cost != nil && (!affordable || aimable) {
		r.list = append(r.list, cost.list...)
	}
	if aim != nil && (!aimable || affordable) {
		r.list = append(r.list, aim.list...)
	}
}

// openXBeyondBoard is how far past the number of permanents an open X is followed to explain a refusal.
const openXBeyondBoard = 20

// modeSets lists the choices of modes that an Intent allows.
func (s *State) modeSets(in *Intent, a *node, item *stackItem) (sets []uint32, ok bool) {
	if a.Modes == nil {
		return []uint32{0}, len(in.Modes) == 0
	}
	var wanted uint32
	count := len(a.Modes.Body.Items)
	for _, mode := range in.Modes {
		if mode < 1 || mode > count/copiesOf(a.Modes) || withMode(a.Modes, wanted, mode-1) == wanted {
			return nil, false
		}
		wanted = withMode(a.Modes, wanted, mode-1)
	}
	least, most := s.modeBounds(item)
	for set := range uint32(1 << count) {
		if n := bits.OnesCount32(set); least <= n && n <= most && (wanted == 0 || set == wanted) {
			sets = append(sets, set)
		}
	}
	return sets, len(sets) > 0
}

// CanPayWith reports whether the pool and these permanents alone can pay the rest of the mana that a pending PayMana Request is for.
func CanPayWith(s *State, db *DB, only []Ref) bool {
	s.use(db)
	if !s.waiting || s.question.Reason != PayMana {
		return false
	}
	return s.canPayManaWith(&s.costsDue[len(s.costsDue)-1], append([]Ref{}, only...))
}

// canPayManaWith is canPayMana from the pool and some permanents, or from all if the list is nil.
func (s *State) canPayManaWith(b *totalCost, only []Ref) bool {
	s.d.payers = only
	defer func() { s.d.payers = nil }()
	return s.canPayMana(b)
}

func (s *State) explainCost(r *refusals, in *Intent, item *stackItem) {
	self, targets := item.scope.self, int32(len(slices.Concat(in.Targets...)))
	targets = max(targets, s.fewestTargets(item))
	if s.pricesTargets(item) {
		if len(in.Targets) == 0 && len(in.PayWith) == 0 && s.whyNotAfford(item, targets).why == 0 {
			return
		}
		defer s.retract(s.supposeTargets(item, s.slotsOf(item)[0], slices.Concat(in.Targets...)...))
	}
	if s.hasOpenChoices(item) { // explain the first choice that can be paid for, if any
		trial := *item
		trial.costChoice, _ = s.affordableChoice(item, targets)
		item = &trial
	}
	b, payable := s.totalCostOf(item, targets)
	if symbols := slices.Clone(b.eithers[:]); symbols[0] != 0 && in.Times == nil && s.canAffordSymbols(item, symbols, 0, targets) {
		return
	} else if symbols[0] != 0 && in.Times != nil {
		trial := *item
		for from, run := 0, runOf(symbols); run > 0; from, run = from+run, runOf(symbols[from+run:]) {
			trial.other |= (1<<min(run, int(in.Times(symbolTerm(symbols[from], symbols)))) - 1) << from
		}
		b, payable = s.totalCostOf(&trial, targets)
	}
	r.addIf(!payable, noManaCost, self)
	before := len(r.list)
	for _, part := range s.parts(&b) {
		r.add(s.whyNotPayPart(&b, part), self)
	}
	if len(r.list) == before {
		r.add(s.whyNotPayTogether(&b, s.parts(&b)), self)
	}
	if len(r.list) > before { // the mana is then judged by itself
		b = totalCost{scope: b.scope, mana: b.mana, using: b.using, player: b.player, how: b.how}
	}
	if !s.canPayManaWith(&b, in.PayWith) {
		r.add(objection{why: lacksMana}, self)
		b.mana.Exists = true
		r.list[len(r.list)-1].Why += " for " + b.mana.String()
	}
}

func (s *State) explainTargets(r *refusals, in *Intent, item *stackItem) {
	self, e := item.scope.self, s.aiming(item)
	groups := slices.Clone(in.Targets)
	defer s.retract(s.suppose())
	slots := s.slotsOf(item)
	for i, slot := range slots {
		if !item.hasMode(slot.Mode) {
			continue
		}
		if len(groups) == 0 {
			r.addIf(!s.canFill(item, slots[i:], &e), noTarget, self)
			return
		}
		least, most := s.targetBounds(slot, &e)
		given := groups[0]
		if least == most && len(given) > most {
			given = given[:most]
		}
		if groups[0] = groups[0][len(given):]; len(groups[0]) == 0 {
			groups = groups[1:]
		}
		r.addIf(len(given) < least || len(given) > most, wrongTargetCount, self)
		for k, target := range given {
			r.addIf(slices.Contains(given[:k], target), targetTwice, target)
			s.explainTarget(r, item, slot, &e, target)
			s.memory = append(s.memory, binding{key: e.key, name: slot.As.Variable(), ref: target})
		}
	}
	r.addIf(len(groups) > 0 && len(groups[0]) > 0, wrongTargetCount, self)
}

func (s *State) explainTarget(r *refusals, item *stackItem, slot *node, e *env, target Ref) {
	if s.live(target) != nil && s.within(slot.What, e, target) {
		r.add(s.whyNotTarget(item, e, target), target)
		return
	}
	r.add(objection{why: notDescribed, by: e.self}, target)
	// Name the term that it fails.
	terms := []*node{slot.What}
	if slot.What.Op == def.OpAnd {
		terms = slot.What.Items
	}
	for _, term := range terms {
		if s.matches(term, e, target) {
			continue
		}
		verb := "is not"
		if term.Op == def.OpNot {
			verb, term = "is", term.Items[0]
		}
		if quality := s.describeQuality(term, e); quality != "" {
			r.list[len(r.list)-1].Why = s.quote(target) + " " + verb + " " + quality + ", so " + s.quote(e.self) + " can't target it"
			return
		}
	}
}

// WhyNotPick says why something is not an option of the pending Target Request.
func WhyNotPick(s *State, db *DB, target Ref) []Refusal {
	s.use(db)
	r := refusals{s: s}
	if !s.waiting || s.question.Reason != Target {
		return nil
	}
	f, item := s.frames[len(s.frames)-1], s.item(s.question.Source)
	e := s.aiming(item)
	s.explainTarget(&r, item, s.node(item.scope.ability).Slots[f.i], &e, target)
	return r.list
}

// meansToHurry reports whether an intent allows for an optional cost that lets its spell be cast at any time.
func (s *State) meansToHurry(item *stackItem, in *Intent) bool {
	return s.hurry(item) && (in.Times == nil || slices.ContainsFunc(s.terms(item, def.OpOptionalCost), func(r active) bool {
		return r.node.Has(def.FlagInstantSpeed) && in.Times(s.termOf(r.node, r.self, item.ref)) > 0
	}))
}
