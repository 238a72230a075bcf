package mutant

import (
	"math/bits"
	"slices"

	"github.com/manaproof/manaproof/cardkit/syntax"
	"github.com/manaproof/manaproof/engine/def"
)

// otherColor returns the next color round the wheel that is not taken.
func otherColor(color def.ManaType, taken func(def.ManaType) bool) (def.ManaType, bool) {
	for i := range def.Colorless {
		if other := (color + 1 + i) % def.Colorless; other != color && !taken(other) {
			return other, true
		}
	}
	return 0, false
}

func basicLand(n *def.Node) (def.ManaType, bool) {
	if n.Op != def.OpSubtype {
		return 0, false
	}
	return def.SubtypeOf(n.Text).Basic()
}

// colorOf reads a color word or a basic land type as its color.
func colorOf(n *def.Node) (def.ManaType, bool) {
	if n.Op == def.OpColor {
		return def.ManaType(n.N), true
	}
	return basicLand(n)
}

// swapTrait puts another color or basic land type in place of one: one that the same line doesn't name.
func (g *generator) swapTrait(s *site) {
	n := s.node
	color, ok := colorOf(n)
	if !ok {
		return
	}
	color, ok = otherColor(color, func(c def.ManaType) bool {
		return contains(s.owner.node, func(word *def.Node) bool {
			named, is := colorOf(word)
			return is && word.Op == n.Op && named == c
		})
	})
	other := &def.Node{Op: def.OpColor, N: int32(color)}
	if n.Op == def.OpSubtype {
		other = &def.Node{Op: def.OpSubtype, Text: def.BasicLandNames[color]}
	}
	if ok {
		g.swap(s, other, "check a result that depends on "+quoted(n)+", with nothing "+quoted(other)+" in its place")
	}
}

func (g *generator) swap(s *site, other *def.Node, catch string) {
	g.apply(s, edit{"swap " + label(s.node), other, s.class(), quoted(s.node) + " becomes " + quoted(other) + " in " + quoted(s.owner.node), catch})
}

// trait drops or swaps a color or a type that a token or a change gives. It reports whether the trait counts.
func (g *generator) trait(s *site) bool {
	n := s.node
	if g.traitImplied(s) {
		return false
	}
	if s.param.Optional || s.param.List && !s.alone() {
		catch := "check that it is " + quoted(n)
		if s.class() == Legality {
			catch = "check what `can` and `cannot` be chosen or paid"
		}
		g.apply(s, edit{"drop " + label(n), nil, s.class(), quoted(n) + " is dropped from " + quoted(s.owner.node), catch})
	}
	g.swapTrait(s)
	return true
}

// traitImplied reports whether a card type is a token's only one, or is added to what already has it.
func (g *generator) traitImplied(s *site) bool {
	if s.node.Op != def.OpType {
		return false
	}
	switch s.owner.node.Op {
	case def.OpTokenOf:
		return !slices.ContainsFunc(s.siblings(), func(n *def.Node) bool { return n.Op == def.OpType })
	case def.OpAddTypes:
		if affect := s.owner.owner; affect.node.Op == def.OpAffect {
			subject := affect.node.Arg(def.RoleWhat)
			return g.factsOf(affect.child(0), subject).has(syntax.Inline(s.node)) || subject.Op == def.OpThis && g.printed().Types&def.Types(s.node.N) != 0
		}
	}
	return false
}

// nearestZone avoids the library, where an object's arrival would ask for an order.
var nearestZone = map[def.Zone]def.Zone{
	def.Library: def.Graveyard, def.Hand: def.Graveyard, def.Graveyard: def.Exile, def.Exile: def.Graveyard, def.Sideboard: def.Hand,
	def.Battlefield: def.Hand, def.Stack: def.Battlefield, def.Command: def.Exile,
}

// word drops an optional zone, kind of counter or name, and swaps a zone, a step or a kind of counter for the nearest wrong one.
func (g *generator) word(s *site) {
	n, owner := s.node, s.owner.node
	worksFrom := s.owner.param.Kind == def.KindAbility
	if worksFrom && def.Zone(n.N) == def.Battlefield {
		return // as without it
	}
	if s.param.Optional {
		g.apply(s, edit{"drop " + label(n), nil, s.class(), "`" + s.param.Name + ": " + syntax.Inline(n) + "` is dropped", catchWord(s)})
	}
	switch n.Op {
	case def.OpZone:
		other := nearestZone[def.Zone(n.N)]
		if owner.Op == def.OpMove && def.Zone(n.N) != def.Exile {
			other = def.Exile // a card can go there from anywhere, so a "may" is still asked
		}
		if !worksFrom {
			g.swap(s, &def.Node{Op: def.OpZone, N: int32(other)}, catchZone(s))
		}
	case def.OpSteps:
		if steps := def.Steps(n.N); steps != def.WholeTurn {
			catch := "check the result in that very step"
			if owner.Op == def.OpBefore {
				catch = "check that it is too late in that very step"
			}
			g.swap(s, &def.Node{Op: def.OpSteps, N: int32(laterSteps(steps))}, catch)
		}
	case def.OpDesignation:
		g.swap(s, &def.Node{Op: n.Op, N: int32(otherDesignation(def.Designation(n.N)))}, "check the designation, or what depends on it")
	case def.OpDeed:
		other := def.DeedExplore
		if def.Deed(n.N) == other {
			other = def.DeedConnive
		}
		g.swap(s, &def.Node{Op: n.Op, N: int32(other)}, "check what that very deed triggers")
	case def.OpCounter:
		other := &def.Node{Op: def.OpCounter, Text: "charge"}
		switch {
		case n.Text == "+1/+1":
			other.Text = "+1/+0"
		case isBoost(n), n.Text == other.Text:
			other.Text = "+1/+1"
		}
		g.swap(s, other, "check the number of "+quoted(n)+" counters, or what depends on it")
	}
}

// otherDesignation is the next that suits the same things, and has a number if this one has.
func otherDesignation(d def.Designation) def.Designation {
	other := (d + 1) % def.DesignationLimit
	for other.Spec().On != d.Spec().On || other.Spec().Most > 0 != (d.Spec().Most > 0) {
		other = (other + 1) % def.DesignationLimit
	}
	return other
}

func isBoost(counter *def.Node) bool {
	_, _, boosts := def.CounterOf(counter.Text).Boost()
	return boosts
}

// laterSteps is the next step in which players get priority. A scenario that looks at the right moment sees that nothing has happened.
func laterSteps(steps def.Steps) def.Steps {
	switch next := def.Step(bits.Len16(uint16(steps))); {
	case steps == def.MainPhases:
		return def.CombatPhase
	case next == def.StepFirstStrikeDamage:
		return def.DamageSteps
	case next >= def.StepCleanup:
		return 1 << def.StepUpkeep
	default:
		return 1 << next
	}
}
