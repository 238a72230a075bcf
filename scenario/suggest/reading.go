package suggest

import (
	"slices"

	"github.com/manaproof/manaproof/cardkit/syntax"
	"github.com/manaproof/manaproof/engine/def"
)

// A role is a part that an ability has for other objects: those of one selector, in one zone.
type role struct {
	selector *def.Node // nil for anything
	zone     def.Zone  // Stack for what is cast, and Entering for what enters
	owner    *def.Node // the node that has the selector
	written  *def.Node // the selector as it stands there
}

func (r *role) key() string {
	if r.selector == nil {
		return r.zone.String()
	}
	return r.zone.String() + " " + syntax.Inline(r.selector)
}

// unfiltered is the role for any object.
func (r *role) unfiltered() *role { return &role{zone: r.zone, owner: r.owner, written: r.written} }

// wantsVariety reports whether objects of one name count as one.
func (r *role) wantsVariety() bool {
	return r.owner != nil && (r.owner.Flags&def.FlagDifferentNames != 0 || r.owner.Op == def.OpNamesAmong)
}

// admits reports whether a prop can be where the role is, and have happen to it what the role is for.
func (r *role) admits(p *prop) bool {
	damaged := r.owner != nil && r.zone == def.Battlefield && r.written != nil && r.written == r.owner.Arg(def.RoleWhat) &&
		(r.owner.Op == def.OpDamage || r.owner.Op == def.OpDeals || r.owner.Op == def.OpDealt)
	return p.canBeIn(r.zone) && (!damaged || p.is(def.Creature|def.Planeswalker|def.Battle))
}

// inEvent reports whether the role is that of what an event happens to.
func (r *role) inEvent() bool { return def.Specs[r.owner.Op].Kind&def.KindEvent != 0 }

// A reading is what one ability asks of a position.
type reading struct {
	ability  *def.Node // as it is printed; nil for the card's header
	face     int
	index    int         // among the face's abilities
	nodes    []*def.Node // all of it, with its macros written out
	roles    []*role
	events   []*def.Node
	numbers  []int32
	counters []string
	costs    []def.ManaCost
	from     []def.Zone // where parts of it work, other than the battlefield

	variables map[string]*role
	happening *role // what the latest event is about
	offered   *role // the cards that may be cast, while the condition for that is read
	host      *def.Node
}

func readCard(card *def.Card) (all []*reading) {
	for f := range card.Faces {
		for i := range card.Faces[f].Abilities {
			all = append(all, read(card, f, i))
		}
	}
	return all
}

func read(card *def.Card, face, index int) *reading {
	r := &reading{ability: card.Faces[face].Abilities[index], face: face, index: index, variables: map[string]*role{}, host: hostOf(&card.Faces[face])}
	for _, part := range def.Expanded(r.ability) {
		r.visit(part)
	}
	if r.isPrototype() {
		r.costs = append(r.costs, r.ability.Args[0].Mana)
	}
	if r.ability.IsMacro("fuse") && len(card.Faces) > 1 {
		r.costs = append(r.costs, card.Faces[1-face].Cost)
	}
	return r
}

// isPrototype reports whether the ability is the one way to cast that has no nodes to show for it.
func (r *reading) isPrototype() bool { return r.ability != nil && r.ability.IsMacro("prototype") }

var anyCreature = &def.Node{Op: def.OpType, N: int32(def.Creature)}

// hostOf is what an Aura or an Equipment can be attached to, or nil for another card.
func hostOf(face *def.Face) *def.Node {
	for _, n := range face.Abilities {
		if n.Op == def.OpEnchant {
			return n.Args[0]
		}
	}
	if slices.Contains(face.Subtypes, "Equipment") {
		return anyCreature
	}
	return nil
}

// has reports whether the ability has a node of one of these kinds.
func (r *reading) has(ops ...def.Op) bool {
	return slices.ContainsFunc(r.nodes, func(n *def.Node) bool { return slices.Contains(ops, n.Op) })
}

func (r *reading) visit(n *def.Node) {
	r.note(n)
	if n.Op == def.OpCast || n.Op == def.OpMayPlay {
		r.offered = &role{zone: def.Hand}
		r.offered.selector = r.resolve(n.Arg(def.RoleWhat), r.offered, new(bool))
		defer func() { r.offered = nil }()
	}
	spec := &def.Specs[n.Op]
	for i, arg := range n.Args {
		if arg == nil {
			continue
		}
		if !spec.Variadic && spec.Params[i].Kind == def.KindSelector && spec.Params[i].Role != def.RoleWho {
			r.addRole(n, spec.Params[i].Role, arg)
		}
		r.visit(arg)
	}
	if zone, ok := takesAnyCard[n.Op]; ok && n.Arg(def.RoleWhat) == nil {
		r.add(&role{zone: zone, owner: n})
	}
}

// takesAnyCard is the nodes that work on the cards of a zone without a selector.
var takesAnyCard = map[def.Op]def.Zone{
	def.OpDiscard: def.Hand, def.OpCostDiscard: def.Hand, def.OpDiscards: def.Hand, def.OpHandSize: def.Hand,
	def.OpScry: def.Library, def.OpSurveil: def.Library, def.OpMill: def.Library,
}

func (r *reading) note(n *def.Node) {
	r.nodes = append(r.nodes, n)
	switch spec := &def.Specs[n.Op]; {
	case n.Op == def.OpNumber && n.N > 0:
		r.numbers = append(r.numbers, n.N)
	case n.Op == def.OpCounter && !slices.Contains(r.counters, n.Text):
		r.counters = append(r.counters, n.Text)
	case spec.Kind == def.KindEvent:
		r.events = append(r.events, n)
	case spec.Kind == def.KindAbility && n.Arg(def.RoleFrom) != nil:
		r.from = append(r.from, def.Zone(n.Arg(def.RoleFrom).N))
	}
	for i, param := range def.Specs[n.Op].Params {
		if param.Kind == def.KindCost && n.Args[i] != nil {
			n.Args[i].Walk(func(part *def.Node) {
				if part.Op == def.OpMana {
					r.costs = append(r.costs, part.Mana)
				}
			})
		}
	}
}

func (r *reading) add(part *role) {
	r.roles = append(r.roles, part)
	if as := part.owner.Arg(def.RoleAs); as != nil && (part.written == nil || part.written == part.owner.Arg(def.RoleWhat)) {
		r.variables[as.Text] = part
	}
	if part.inEvent() {
		r.happening = part
	}
}

// addRole takes note of a selector, unless it only names what is already known.
func (r *reading) addRole(owner *def.Node, place def.Role, selector *def.Node) {
	if owner.Op == def.OpIs && place == def.RoleOther {
		selector = def.New(def.OpAnd, owner.Arg(def.RoleWhat), selector)
	}
	part := &role{owner: owner, written: owner.Arg(place), zone: usualZone(owner, place)}
	describes := false
	part.selector = r.resolve(selector, part, &describes)
	if describes {
		r.add(part)
	} else if as := owner.Arg(def.RoleAs); as != nil && selector.Op == def.OpVar {
		r.variables[as.Text] = r.variables[selector.Text]
	}
}

// resolve puts the selectors that variables were filled from in their place, and finds the zone.
func (r *reading) resolve(n *def.Node, part *role, describes *bool) *def.Node {
	var known *role
	switch n.Op {
	case def.OpAnd, def.OpOr:
		terms := make([]*def.Node, len(n.Args))
		for i, term := range n.Args {
			terms[i] = r.resolve(term, part, describes)
		}
		return def.New(n.Op, terms...)
	case def.OpVar:
		known = r.variables[n.Text]
	case def.OpThatObject, def.OpThatSource:
		known = r.happening
	case def.OpIt:
		known = r.offered
	case def.OpAttached:
		known = &role{selector: r.host, zone: def.Battlefield}
	case def.OpIn:
		part.zone, *describes = def.Zone(n.Arg(def.RoleFrom).N), true
	case def.OpTop:
		part.zone, *describes = def.Library, true
	case def.OpSpell:
		part.zone, *describes = def.Stack, true
	case def.OpThis, def.OpThisAbility, def.OpGrantor, def.OpBecame, def.OpYou, def.OpOpponent, def.OpPlayer, def.OpThatPlayer,
		def.OpActivePlayer, def.OpDefendingPlayer, def.OpControllerOf, def.OpOwnerOf, def.OpOpponentOf:
	default:
		*describes = true
	}
	if known == nil {
		return n
	}
	if part.zone = known.zone; known.selector == nil {
		return n
	}
	return known.selector
}

// usualZone is where the objects of a selector are, unless it says so itself.
func usualZone(owner *def.Node, place def.Role) def.Zone {
	switch owner.Op {
	case def.OpEnters, def.OpAsEnters:
		return def.Entering
	case def.OpCasts, def.OpCountered, def.OpCostsLess, def.OpCostsMore, def.OpCostsAtLeast, def.OpAsThoughFlash, def.OpAddMana,
		def.OpAlternativeCost, def.OpOptionalCost, def.OpExtraCost:
		return def.Stack
	case def.OpDiscards, def.OpCostDiscard:
		return def.Hand
	case def.OpRevealUntil, def.OpExileUntil:
		return def.Library
	case def.OpAddAnyColor:
		if place == def.RoleWhat {
			return def.Stack
		}
	case def.OpMoves:
		if from := owner.Arg(def.RoleFrom); from != nil {
			return def.Zone(from.N)
		}
	}
	return def.Battlefield
}

// alternatives splits a selector at its first `|`, so that each part gets props of its own.
func alternatives(n *def.Node) (list []*def.Node) {
	switch {
	case n == nil:
	case n.Op == def.OpOr:
		return n.Args
	case n.Op == def.OpAnd:
		for i, term := range n.Args {
			if parts := alternatives(term); len(parts) > 1 {
				for _, part := range parts {
					list = append(list, def.New(def.OpAnd, slices.Replace(slices.Clone(n.Args), i, i+1, part)...))
				}
				return list
			}
		}
	}
	return []*def.Node{n}
}

func mentions(n *def.Node, ops ...def.Op) (found bool) {
	n.Walk(func(part *def.Node) { found = found || slices.Contains(ops, part.Op) })
	return found
}
