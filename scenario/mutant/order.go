package mutant

import (
	"slices"

	"github.com/manaproof/manaproof/engine/def"
)

// misplace moves an instruction: out of the block that it ends, into the block before it, and past one that it depends on.
func (g *generator) misplace(s *site) {
	if !s.under(def.OpList) {
		return
	}
	items, i := s.parent.node.Args, s.index
	if role, ok := guards[s.owner.node.Op]; ok && role == s.param.Role && i == len(items)-1 && s.owner.under(def.OpList) {
		g.moveOut(s)
	}
	if i == 0 || items[i-1].Op == def.OpTarget || s.node.Op == def.OpTarget || s.owner.node.Op == def.OpTogether {
		return
	}
	before := items[i-1]
	with := func(nodes ...*def.Node) *def.Node {
		return def.New(def.OpList, slices.Concat(items[:i-1], nodes, items[i+1:])...)
	}
	if role, ok := guards[before.Op]; ok && before.Arg(role) != nil && !slices.Contains(steering, s.node.Op) {
		longer := copyOf(before).With(role, def.New(def.OpList, append(slices.Clone(before.Arg(role).Args), s.node)...))
		g.applyAt(s, s.parent, edit{"indent " + label(gist(s.node)), with(longer), classOf(s.node), quoted(gist(s.node)) + " is part of the block of " + quoted(before),
			"check that it happens although that block doesn't run"})
	}
	if g.changes(s, before)&reads(s.node) != 0 || g.changes(s, s.node)&reads(before) != 0 {
		g.applyAt(s, s.parent, edit{"early " + label(gist(s.node)), with(s.node, before), max(classOf(s.node), classOf(before)),
			quoted(gist(s.node)) + " comes before " + quoted(gist(before)), "let the first change what the second counts or acts on, and check the result"})
	}
}

// guards gives the block of each instruction that may leave it out, or run it later.
var guards = map[def.Op]def.Role{
	def.OpIf: def.RoleBody, def.OpMay: def.RoleBody, def.OpMayPay: def.RoleBody, def.OpUnless: def.RoleElse, def.OpDelayed: def.RoleBody,
}

// moveOut has the last instruction of a block follow that block, unless it could do nothing without what the block remembers.
func (g *generator) moveOut(s *site) {
	guard, list := s.owner, s.owner.parent
	if s.alone() && !s.param.Optional || slices.Contains(steering, s.node.Op) || readsVariableOf(s.node, guard.node) {
		return
	}
	var rest *def.Node
	if !s.alone() {
		rest = def.New(def.OpList, s.siblings()...)
	}
	items := slices.Replace(slices.Clone(list.node.Args), guard.index, guard.index+1, copyOf(guard.node).With(s.param.Role, rest), s.node)
	g.applyAt(s, list, edit{"unindent " + label(gist(s.node)), def.New(def.OpList, items...), classOf(s.node),
		quoted(gist(s.node)) + " is outside the block of " + quoted(guard.node), "have that block not run, and check that this doesn't happen either"})
}

func readsVariableOf(reader, block *def.Node) bool {
	return contains(block, func(setter *def.Node) bool {
		as := setter.Arg(def.RoleAs)
		return as != nil && contains(reader, func(n *def.Node) bool { return n.Op == def.OpVar && n != as && n.Text == as.Text })
	})
}

// facets is a set of the parts of a game that one instruction can change and another depend on.
type facets uint8

const (
	permanents facets = 1 << iota // which there are, and of what types
	sizes
	hands
	libraryTops
	graveyards
	energy
	lifeTotals
)

var changedBy = map[def.Op]facets{
	def.OpDraw: hands | libraryTops, def.OpDiscard: hands, def.OpDiscardCards: hands, def.OpScry: libraryTops, def.OpMill: libraryTops | graveyards,
	def.OpDestroy: permanents, def.OpSacrifice: permanents, def.OpCreateToken: permanents, def.OpCreateCopy: permanents, def.OpAddTypes: permanents,
	def.OpBoost: sizes, def.OpBasePT: sizes, def.OpGetEnergy: energy, def.OpGainLife: lifeTotals, def.OpLoseLife: lifeTotals,
}

var readBy = map[def.Op]facets{
	def.OpDraw: libraryTops, def.OpScry: libraryTops, def.OpMill: libraryTops, def.OpTop: libraryTops, def.OpDiscard: hands,
	def.OpPower: sizes, def.OpToughness: sizes, def.OpFight: sizes, def.OpCostEnergy: energy, def.OpLife: lifeTotals,
}

var zoneFacets = map[def.Zone]facets{def.Hand: hands, def.Graveyard: graveyards}

// now visits what an instruction does as it is followed, and not what it leaves for later or grants.
func now(n *def.Node, visit func(*def.Node)) {
	if n == nil || n.Op == def.OpDelayed || n.Op == def.OpReflexive || def.Specs[n.Op].Kind&def.KindAbility != 0 {
		return
	}
	visit(n)
	for _, arg := range n.Args {
		now(arg, visit)
	}
}

func (g *generator) changes(s *site, effect *def.Node) (all facets) {
	now(effect, func(n *def.Node) {
		all |= changedBy[n.Op]
		switch what := n.Arg(def.RoleWhat); {
		case n.Op == def.OpPutCounters && isBoost(n.Arg(def.RoleWord)):
			all |= sizes
		case n.Op == def.OpMove && def.Zone(n.Arg(def.RoleTo).N) == def.Battlefield:
			all |= permanents
		case n.Op == def.OpMove && what.Op == def.OpVar:
			if declared := g.declared(s, what); declared != nil && onBattlefield(declared) && g.declaration(s, what.Text).Op == def.OpTarget {
				all |= permanents
			}
		}
	})
	return all
}

func reads(effect *def.Node) (all facets) {
	now(effect, func(n *def.Node) {
		all |= readBy[n.Op]
		switch n.Op {
		case def.OpIn:
			all |= zoneFacets[def.Zone(n.Arg(def.RoleFrom).N)]
		case def.OpCount, def.OpExists, def.OpAffect, def.OpChoose:
			if what := n.Arg(def.RoleWhat); what != nil && onBattlefield(what) {
				all |= permanents
			}
		}
	})
	return all
}
