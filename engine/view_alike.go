package engine

import (
	"slices"

	"github.com/manaproof/manaproof/engine/compile"
	"github.com/manaproof/manaproof/engine/def"
)

// Interchangeable reports whether two options of the pending Request come to the same thing: objects with the same name,
// controller and state, or the same ability of sources with the same name.
func Interchangeable(s *State, db *DB, a, b Option) bool {
	s.use(db)
	if a == b || a.Kind != b.Kind {
		return a == b
	}
	switch a.Kind {
	case OptTrigger:
		return SameAbility(s, db, a, b) && s.sameEvent(&s.waitlist[a.N].scope, &s.waitlist[b.N].scope)
	case OptEffect:
		if s.fresh(); a.N < 0 || b.N < 0 {
			return false
		}
		x, y := &s.d.replacements[a.N], &s.d.replacements[b.N]
		plainShield := func(r *active) bool {
			return r.node.Op == def.OpPrevent && r.effect >= 0 && r.node.Amount != nil && r.node.Body == nil
		}
		return x.node == y.node && x.you == y.you || x.self == y.self && plainShield(x) && plainShield(y) || x.node.Op == def.OpRegenerate && y.node.Op == def.OpRegenerate
	case OptSpecial:
		x, y := s.specialActionOf(a).node, s.specialActionOf(b).node
		return a.Way == b.Way && x == y && x.Reads&def.ReadsLocal == 0
	case OptObject:
		return s.alike(a.Object, b.Object)
	}
	return a.N == b.N && a.Way == b.Way && s.alike(a.Object, b.Object) && s.alike(a.Other, b.Other)
}

// SameAbility reports whether two OptTrigger options are the same ability of sources with the same name, whatever triggered each.
func SameAbility(s *State, db *DB, a, b Option) bool {
	s.use(db)
	return s.waitlist[a.N].scope.ability == s.waitlist[b.N].scope.ability && s.name(a.Object) == s.name(b.Object)
}

// Alike reports whether two objects have the same name, controller and state.
func Alike(s *State, db *DB, a, b Ref) bool {
	s.use(db)
	return s.alike(a, b)
}

func (s *State) alike(a, b Ref) bool {
	if a == b || a == NoRef || b == NoRef || a.IsPlayer() || b.IsPlayer() {
		return a == b
	}
	x, y := s.inspect(a), s.inspect(b)
	x.Ref, x.Identity, x.Source, x.SourceIdentity = y.Ref, y.Identity, y.Source, y.SourceIdentity
	if x.Is(def.Land) && !x.Is(def.Creature) { // when a land arrived is no part of how anyone tells it from another
		x.SummoningSick = y.SummoningSick
	}
	if x.Name == y.Name && x.Kind == KindToken { // two cards may describe the same token
		x.Face, x.Card = y.Face, y.Card
	}
	if x != y || !slices.Equal(s.Designations(a), s.Designations(b)) || !slices.Equal(s.AllCounters(a), s.AllCounters(b)) || !slices.Equal(s.opposing(a), s.opposing(b)) {
		return false
	}
	if x.Zone == def.Stack && !x.Gone {
		return s.item(a).modes == s.item(b).modes && slices.Equal(s.targetsOf(s.item(a)), s.targetsOf(s.item(b)))
	}
	return slices.Equal(s.ties(a), s.ties(b))
}

// ties lists what else bears on an object: its attachments, the lasting effects on it, and what targets or remembers it.
func (s *State) ties(r Ref) []uint64 {
	var ties []uint64
	if partner := s.partnerOf(r); partner != NoRef {
		ties = append(ties, s.db.ByID[s.chars(partner).Face].NameHash+1)
	}
	for _, other := range s.battlefield() {
		if o := s.live(other); o.host == r {
			ties = append(ties, s.db.ByID[o.face].NameHash)
		}
	}
	for _, fx := range s.effects {
		if fx.subject == r {
			ties = append(ties, uint64(fx.node)<<32|uint64(uint32(fx.a)))
		}
	}
	for _, b := range s.memory {
		held := slices.ContainsFunc(s.effects, func(fx effect) bool { return fx.scope.key == b.key }) ||
			slices.ContainsFunc(s.stack, func(item stackItem) bool {
				return item.scope.key == b.key && item.ref != s.question.Source && item.ref != s.resolving
			})
		if b.ref == r && held && b.name&compile.TargetVar != 0 {
			ties = append(ties, uint64(b.name))
		}
		if b.name.Linked() && b.key == uint32(r) {
			ties = append(ties, uint64(b.name)<<32|uint64(uint32(b.n)+uint32(b.ref)))
		}
	}
	slices.Sort(ties)
	return ties
}

// sameEvent reports whether two triggers of one ability come to the same, in all that it says of its event.
func (s *State) sameEvent(a, b *scope) bool {
	same, ability := true, s.node(a.ability)
	speaksOf := func(n *node) bool {
		if name := variableOf(n); name != 0 && !name.Linked() {
			x, _ := s.boundValue(a, name)
			y, _ := s.boundValue(b, name)
			same = same && x.n == y.n && s.alike(x.ref, y.ref)
		}
		return same
	}
	ability.Cond.Walk(speaksOf)
	ability.Body.Walk(speaksOf)
	return same
}

// variableOf is the variable that a node reads, or 0.
func variableOf(n *node) def.Var {
	switch n.Op {
	case def.OpThatObject:
		return varThatObject
	case def.OpThatSource:
		return varThatSource
	case def.OpThatPlayer:
		return varThatPlayer
	case def.OpThatMuch:
		return varThatMuch
	case def.OpVar:
		return n.Variable()
	}
	return 0
}
