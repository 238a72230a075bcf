package mutant

import (
	"slices"

	"github.com/manaproof/manaproof/engine/def"
)

const catchOwner = "use an object that one player owns and the other controls (`is owned by`), and check both players"

// ownerOrController puts an object's owner in place of its controller, and the reverse.
func (g *generator) ownerOrController(s *site) {
	var other *def.Node
	switch n := s.node; {
	case s.owner.node.Op == def.OpMove && n.Op == def.OpOwnerOf: // a card on its way to the battlefield has no controller (CR 108.4a)
	case n.Op == def.OpControllerOf && g.mayChangeHands(s, n.Args[0]):
		other = def.New(def.OpOwnerOf, n.Args[0])
	case n.Op == def.OpOwnerOf && g.mayChangeHands(s, n.Args[0]):
		other = def.New(def.OpControllerOf, n.Args[0])
	case n.Op == def.OpThatPlayer:
		if event, _ := eventAbove(s); event != nil && slices.Contains(permanentEvents, event.Op) {
			other = def.New(def.OpOwnerOf, def.New(def.OpThatObject))
		}
	}
	if other != nil {
		g.apply(s, edit{label(s.node) + " to " + label(other), other, s.class(),
			quoted(s.node) + " becomes " + quoted(other) + " in " + quoted(s.owner.node), catchOwner})
	}
}

// permanentEvents is the events whose player is the controller of a permanent.
var permanentEvents = []def.Op{def.OpEnters, def.OpLeaves, def.OpDies, def.OpDestroyed, def.OpBecomesTapped, def.OpBecomesUntapped,
	def.OpTappedForMana, def.OpAttacks}

// mayChangeHands reports whether a selector can take in a permanent or a spell, which alone have controllers (CR 108.4).
func (g *generator) mayChangeHands(s *site, n *def.Node) bool {
	return !slices.Contains(playerOps, n.Op) && !g.factsOf(s, n).has("card")
}

// underOwner gives a card that anyone may own to its owner as it arrives.
func (g *generator) underOwner(s *site) {
	n := s.node
	if def.Zone(n.Arg(def.RoleTo).N) != def.Battlefield || n.Arg(def.RoleWho) != nil || !g.anyoneOwns(s, n.Arg(def.RoleWhat)) {
		return
	}
	g.apply(s, edit{"under owner", copyOf(n).With(def.RoleWho, def.New(def.OpOwnerOf, def.New(def.OpIt))), Effect,
		quoted(n) + " gives the card to its owner", "use a card that the other player owns, and check who controls it"})
}

// anyoneOwns reports whether the tree shows that a card may be another player's: it is from any graveyard, or was a permanent.
func (g *generator) anyoneOwns(s *site, what *def.Node) bool {
	if what.Op == def.OpVar {
		if setter := g.declaration(s, what.Text); setter != nil && setter.Op == def.OpMove {
			what = setter.Arg(def.RoleWhat)
		}
	}
	switch what.Op {
	case def.OpAttached:
		return true
	case def.OpVar:
		if setter := g.declaration(s, what.Text); setter == nil || setter.Op != def.OpTarget {
			return false
		}
		what = g.declared(s, what)
	}
	anyZone := func(term *def.Node) bool { return term.Op == def.OpIn && term.Arg(def.RoleWho) == nil }
	return what != nil && (onBattlefield(what) || slices.ContainsFunc(termsOf(what), anyZone)) && !contains(what, isOp(def.OpOwnedBy))
}

func isOp(op def.Op) func(*def.Node) bool { return func(n *def.Node) bool { return n.Op == op } }

// otherSource has damage dealt by each other object that the ability speaks of.
func (g *generator) otherSource(s *site) {
	damage := s.owner.node
	if damage.Op != def.OpDamage || s.param.Role != def.RoleOther || !s.whole() {
		return
	}
	for _, other := range g.objectsAtHand(s) {
		if other.Op != s.node.Op || other.Text != s.node.Text {
			g.apply(s, edit{"source " + label(other), other, Effect, quoted(other) + " deals the damage in " + quoted(damage),
				"make the source matter: prevent damage from only one of the two (a `prevent` fixture does it), or give one lifelink"})
		}
	}
}

// objectsAtHand lists the objects that a damage instruction could name as its source: the card, its host, what triggered
// it, and what was sacrificed for it.
func (g *generator) objectsAtHand(s *site) []*def.Node {
	objects := []*def.Node{def.New(def.OpThis)}
	hasHost := slices.ContainsFunc(g.printed().Abilities, func(n *def.Node) bool { return n.Op == def.OpEnchant || n.IsMacro("equip") })
	ability := s.inside(def.OpTriggered, def.OpActivated, def.OpSpellAbility)
	if ability == nil {
		return objects
	}
	event := ability.node.Arg(def.RoleEvent)
	switch what := subjectOf(event); {
	case event != nil && event.Op == def.OpDeals && event.Arg(def.RoleOther).Op != def.OpThis:
		objects = append(objects, def.New(def.OpThatSource))
	case what != nil && what.Op != def.OpThis:
		objects = append(objects, def.New(def.OpThatObject))
	case hasHost && ability.parent == nil:
		objects = append(objects, def.New(def.OpAttached))
	}
	for _, part := range itemsOf(ability.node.Arg(def.RoleCost)) {
		if as := part.Arg(def.RoleAs); as != nil && part.Arg(def.RoleWhat) != nil && part.Arg(def.RoleWhat).Op != def.OpThis {
			objects = append(objects, as)
		}
	}
	return objects
}

// subjectOf is the selector of the permanent or spell that an event happens to, or nil.
func subjectOf(event *def.Node) *def.Node {
	if event == nil || event.Op != def.OpCasts && !slices.Contains(permanentEvents, event.Op) {
		return nil
	}
	return event.Arg(def.RoleWhat)
}

// everyCandidate has one instruction act on all that could have been targeted. Where no other reads the target, the
// wording check refuses that.
func (g *generator) everyCandidate(s *site) {
	n := s.node
	if n.Op != def.OpVar || !s.whole() || s.param.Role != def.RoleWhat || s.owner.param.Kind&(def.KindEffect|def.KindStatic) == 0 ||
		slices.Contains(steering, s.owner.node.Op) {
		return
	}
	target := g.declaration(s, n.Text)
	if target == nil || target.Op != def.OpTarget || target.Arg(def.RoleOther) != nil || contains(target, isOp(def.OpOpponent)) {
		return // only targets have a share of what is divided, and there may be just one opponent
	}
	scope, mentions := s.inside(def.OpMode), 0
	if scope == nil || !contains(scope.node, func(m *def.Node) bool { return m == target }) {
		scope = s.root()
	}
	scope.node.Walk(func(m *def.Node) {
		if m.Op == def.OpVar && m.Text == n.Text {
			mentions++
		}
	})
	if all := target.Arg(def.RoleWhat); mentions > 2 {
		g.apply(s, edit{"every " + label(n), all, s.class(), quoted(s.owner.node) + " takes every " + quoted(all) + ", not the target",
			"add something else that could have been targeted, and check that it is left alone"})
	}
}

// hostNow has a trigger about an Aura's host look at what the Aura is on as it resolves, not at what triggered it.
func (g *generator) hostNow(s *site) {
	event, trigger := eventAbove(s)
	if event == nil || trigger.node.Op != def.OpTriggered {
		return
	}
	var other *def.Node
	catch := "move the Aura to another permanent in response, and check the result"
	switch who := event.Arg(def.RoleWho); {
	case s.node.Op == def.OpThatObject && event.Op == def.OpBecomesTapped && event.Arg(def.RoleWhat).Op == def.OpAttached:
		other = def.New(def.OpAttached)
	case s.node.Op == def.OpThatPlayer && who != nil && who.Op == def.OpControllerOf:
		other, catch = who, "have another player gain control of it in response, and check the result"
	default:
		return
	}
	g.apply(s, edit{label(s.node) + " now", other, s.class(), quoted(s.node) + " becomes " + quoted(other) + " in " + quoted(s.owner.node), catch})
}
