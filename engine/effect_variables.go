package engine

import (
	"slices"

	"github.com/manaproof/manaproof/engine/compile"
	"github.com/manaproof/manaproof/engine/def"
)

// scope is what the words of an ability refer to.
type scope struct {
	self    Ref
	grantor Ref
	ability nodeID
	key     uint32 // under which its $variables are kept
	since   uint32 // when its ability was put on the stack, or if that is delayed, created
	x       int32
	text    compile.TextChange
	you     Player
}

// env is a scope, with what is bound only while one node is being worked out.
type env struct {
	scope
	it             Ref
	that           that
	tried          tried
	using          *node     // the ability being activated, when a selector is tested against its source
	defender       PlayerSet // whom the attack that is being considered is on
	targets, modes int32     // of the spell being priced
	priced         nodeID    // what is being priced
	pricedKey      uint32    // and the key of its targets
	payer          Player    // with using, who pays for it
	inEvent        bool      // that holds the event, instead of the scope's memory
	recollecting   bool      // the players who have left are among those counted (CR 800.4i)
	past           bool      // an object counts as being in the zone where it last was
	static         bool      // a static ability can't use last known information (CR 604.7)
	followsAnother bool      // another player has already carried out this instruction
	rehearsing     bool      // an instruction only asks, and is to be followed again with the same answers
	openX          bool      // X may still become anything
}

// that is what an ability can say about the event that it reacts to.
type that struct {
	object, source, player Ref
	amount                 int32
}

// The variables that hold an ability's event. No hashed name is this small.
const (
	varThatObject def.Var = iota + 1
	varThatSource
	varThatPlayer
	varThatMuch
	varProduced // for a mana trigger, the types of mana that were made
)

// The variables that hold what has paid for a spell in the place of mana.
var varConvokers, varDelved = def.VarOf("@ convokers"), def.VarOf("@ delved")

type bindingKind uint8

const (
	boundObject bindingKind = iota
	boundIllegalTarget
	boundNumber
	boundColor
	boundSubtype
	boundName
)

// binding is one member of a variable.
type binding struct {
	key  uint32 // a scope's key, or for a linked variable the object's Ref
	name def.Var
	ref  Ref
	n    int32 // a value, or a target's share
	kind bindingKind
}

func (sc *scope) keyOf(name def.Var) uint32 {
	if name.Linked() {
		return uint32(sc.self)
	}
	return sc.key
}

func (s *State) bind(b binding) {
	s.memory = append(s.memory, b)
	if b.name.Linked() {
		s.touch(def.DepBoard)
	}
}

// unbind empties a variable, if the node names one.
func (s *State) unbind(v *node, sc *scope) {
	if v == nil {
		return
	}
	key, name := sc.keyOf(v.Variable()), v.Variable()
	s.memory = slices.DeleteFunc(s.memory, func(b binding) bool { return b.key == key && b.name == name })
	if name.Linked() {
		s.touch(def.DepBoard)
	}
}

func (s *State) setObjects(v *node, sc *scope, refs ...Ref) {
	if v == nil {
		return
	}
	s.unbind(v, sc)
	for _, r := range refs {
		s.bind(binding{key: sc.keyOf(v.Variable()), name: v.Variable(), ref: r})
	}
}

// rememberObjects carries out a remember instruction.
func (s *State) rememberObjects(n *node, e *env) {
	objects := s.selection(n.What, e)
	if n.Other == nil {
		s.setObjects(n.As, &e.scope, objects...)
		return
	}
	for _, r := range s.present(n.Other, e) {
		s.setObjects(n.As, &scope{self: r}, objects...)
	}
}

func (s *State) setValue(v *node, sc *scope, kind bindingKind, n int32) {
	s.unbind(v, sc)
	s.bind(binding{key: sc.keyOf(v.Variable()), name: v.Variable(), kind: kind, n: n})
}

// collectBound appends a variable's objects to the working space. An illegal target is not among them (CR 608.2b).
func (s *State) collectBound(sc *scope, name def.Var) {
	key := sc.keyOf(name)
	for i := range s.memory {
		if b := &s.memory[i]; b.name == name && b.key == key && b.kind == boundObject {
			s.tmp = append(s.tmp, b.ref)
		}
	}
}

// isLinked reports whether some object's @ variable holds r, so that a static ability may read it wherever it is.
func (s *State) isLinked(r Ref) bool {
	for i := range s.memory {
		if b := &s.memory[i]; b.ref == r && b.kind == boundObject && b.name.Linked() {
			return true
		}
	}
	return false
}

// boundValue is the first member of a variable.
func (s *State) boundValue(sc *scope, name def.Var) (binding, bool) {
	key := sc.keyOf(name)
	for _, b := range s.memory {
		if b.name == name && b.key == key {
			return b, true
		}
	}
	return binding{}, false
}

// boundNumber is the sum of the numbers in a variable.
func (s *State) boundNumber(sc *scope, name def.Var) (sum int32) {
	key := sc.keyOf(name)
	for _, b := range s.memory {
		if b.name == name && b.key == key && b.kind == boundNumber {
			sum = def.Saturate(int64(sum) + int64(b.n))
		}
	}
	return sum
}

// fork gives a scope variables of its own, starting with the values that they have now.
func (s *State) fork(sc scope) scope {
	old := sc.key
	sc.key = s.tick()
	if old != 0 {
		for _, b := range s.memory {
			if b.key == old && !b.name.Linked() {
				b.key = sc.key
				s.memory = append(s.memory, b)
			}
		}
	}
	return sc
}

// forkFor is fork for an ability that reacts to an event, which it remembers if it speaks of it.
func (s *State) forkFor(n *node, sc scope, t that) scope {
	from := len(s.memory)
	sc = s.fork(sc)
	if n.Reads&def.ReadsThat != 0 {
		s.memory = s.memory[:from+len(slices.DeleteFunc(s.memory[from:], func(b binding) bool { return b.name <= varThatMuch }))]
		for i, r := range [...]Ref{t.object, t.source, t.player} {
			if r != NoRef {
				s.bind(binding{key: sc.key, name: varThatObject + def.Var(i), ref: r})
			}
		}
		s.bind(binding{key: sc.key, name: varThatMuch, kind: boundNumber, n: t.amount})
	}
	return sc
}

// sweepMemory forgets the variables that nothing can read any more. It runs only while nothing is on the stack or under way.
func (s *State) sweepMemory() {
	mark := len(s.tmp)
	for i := range s.effects {
		s.tmp = append(s.tmp, Ref(s.effects[i].scope.key))
	}
	for i := range s.unstacked {
		if item := &s.unstacked[i]; s.livesOn(item.ref) {
			for _, text := range s.aimedTexts(nil, item) {
				s.tmp = append(s.tmp, Ref(text.key))
			}
		}
	}
	keys := s.since(mark)
	slices.Sort(keys)
	s.memory = slices.DeleteFunc(s.memory, func(b binding) bool {
		if b.name.Linked() {
			gone := s.live(Ref(b.key)) == nil && !s.isPhasedOut(Ref(b.key)) && !slices.ContainsFunc(s.effects, func(fx effect) bool { return fx.scope.self == Ref(b.key) })
			if gone {
				s.touch(def.DepZone(def.Nowhere))
			}
			return gone
		}
		_, held := slices.BinarySearch(keys, Ref(b.key))
		return !held
	})
	s.tmp = s.tmp[:mark]
}

// sweepDeparted forgets, as a turn begins, the objects that nothing refers to any more.
func (s *State) sweepDeparted() {
	needed := func(r Ref) bool {
		return s.isPhasedOut(r) || slices.ContainsFunc(s.effects, func(fx effect) bool { return fx.scope.self == r || fx.scope.grantor == r }) ||
			slices.ContainsFunc(s.memory, func(b binding) bool { return b.ref == r }) ||
			slices.ContainsFunc(s.waitlist, func(t trigger) bool { return t.scope.self == r })
	}
	if len(s.departed) > 0 {
		s.touch(def.DepZone(def.Nowhere))
	}
	s.formerAttachments = slices.DeleteFunc(s.formerAttachments, func(w formerAttachment) bool { return !needed(w.host) })
	s.departed = slices.DeleteFunc(s.departed, func(k lastKnown) bool {
		return !needed(k.ref) && !slices.ContainsFunc(s.formerAttachments, func(w formerAttachment) bool { return w.attachment == k.ref })
	})
	s.castChoices = slices.DeleteFunc(s.castChoices, func(c castChoice) bool { return s.live(c.object) == nil && s.lastKnownOf(c.object) == nil })
	s.components = slices.DeleteFunc(s.components, func(c component) bool { return s.live(c.of) == nil && s.lastKnownOf(c.of) == nil })
	s.formerKeywords = slices.DeleteFunc(s.formerKeywords, func(k formerKeyword) bool { return s.lastKnownOf(k.of) == nil })
	s.counters = slices.DeleteFunc(s.counters, func(c counters) bool { return !c.on.IsPlayer() && s.live(c.on) == nil && s.lastKnownOf(c.on) == nil })
	s.designations = slices.DeleteFunc(s.designations, func(d designated) bool { return !d.on.IsPlayer() && s.live(d.on) == nil && s.lastKnownOf(d.on) == nil })
	s.effects = slices.DeleteFunc(s.effects, func(fx effect) bool {
		gone := fx.subject != NoRef && s.live(fx.subject) == nil && !s.isPhasedOut(fx.subject) && (!fx.copiable || s.lastKnownOf(fx.subject) == nil)
		if gone {
			s.touch(def.DepBoard)
		}
		return gone
	})
}

// keepPicks puts what one player has picked in an instruction's variable, beside what the players before them picked.
func (s *State) keepPicks(v *node, e *env, picks []Ref) {
	if !e.followsAnother {
		s.unbind(v, &e.scope)
	}
	for _, r := range picks {
		s.bind(binding{key: e.keyOf(v.Variable()), name: v.Variable(), ref: r})
	}
}
