package mutant

import (
	"slices"

	"github.com/manaproof/manaproof/cardkit/syntax"
	"github.com/manaproof/manaproof/engine/def"
)

// facts is terms that are sure to hold of an object, as they are written.
type facts []string

func (f facts) has(term string) bool { return slices.Contains(f, term) }

// implied reports whether a term of a filter says only what its neighbours or its place already make sure of.
func (g *generator) implied(s *site) bool {
	known, elsewhere := g.given(s), false
	for at := s; !at.whole(); at = at.parent {
		for i, sibling := range at.parent.node.Args {
			switch {
			case i == at.index:
			case at.under(def.OpOr) && at != s && sibling.Op == def.OpThis:
				known = append(known, "other")
			case !at.under(def.OpAnd):
			case i < at.index || syntax.Inline(sibling) != syntax.Inline(at.node): // of two equal terms, the first counts
				known, elsewhere = append(known, g.factsOf(s, sibling)...), elsewhere || ranged(sibling) && sibling.Op != def.OpPermanent
			}
		}
	}
	if g.selects(s) && !elsewhere && !s.under(def.OpOr) {
		known = append(known, "permanent")
		// A card that is entering, and a spell that can't be a permanent, are not on the battlefield.
		if s.inside(def.OpAsEnters) != nil && s.owner.node.Op != def.OpAsEnters ||
			s.inside(def.OpSpellAbility) != nil && g.printed().Types&def.PermanentTypes == 0 {
			known = append(known, "other")
		}
	}
	if known.has("permanent") && known.has(hasPower) { // CR 208.3
		known = append(known, "creature")
	}
	return !s.under(def.OpNot) && known.has(syntax.Inline(s.node))
}

// hasPower stands for a term that asks for a power or toughness above 0.
const hasPower = "where(power(it) > 0)"

var typeOfSubtype = map[def.SubtypeClass]string{
	def.LandType: "land", def.ArtifactType: "artifact", def.EnchantmentType: "enchantment", def.PlaneswalkerType: "planeswalker",
}

// factsOf lists what holds of everything that a selector takes in.
func (g *generator) factsOf(s *site, n *def.Node) facts {
	if n == nil {
		return nil
	}
	known := facts{syntax.Inline(n)}
	switch n.Op {
	case def.OpAnd:
		for _, term := range n.Args {
			known = append(known, g.factsOf(s, term)...)
		}
	case def.OpOr:
		shared := g.factsOf(s, n.Args[0])
		for _, term := range n.Args[1:] {
			its := g.factsOf(s, term)
			shared = slices.DeleteFunc(shared, func(fact string) bool { return !its.has(fact) })
		}
		return append(known, shared...)
	case def.OpSubtype: // a creature type may also be a kindred card's
		return append(known, typeOfSubtype[def.SubtypeOf(n.Text).Class()])
	case def.OpSupertype:
		if def.Supertypes(n.N) == def.Basic {
			return append(known, "land")
		}
	case def.OpBlocked, def.OpUnblocked:
		return append(known, "attacking", "creature", "permanent")
	case def.OpAttacking, def.OpBlocking, def.OpFoughtThisCombat:
		return append(known, "creature", "permanent")
	case def.OpTapped, def.OpSaddled, def.OpAttachedTo:
		return append(known, "permanent")
	case def.OpTop, def.OpAbove, def.OpPermanentCard:
		return append(known, "card", "!token")
	case def.OpIn:
		switch def.Zone(n.Arg(def.RoleFrom).N) {
		case def.Battlefield:
			return append(known, "permanent")
		case def.Library, def.Hand, def.Graveyard, def.Exile, def.Sideboard:
			return append(known, "card", "!token")
		}
	case def.OpWhere:
		if asksForSize(n.Arg(def.RoleCond)) {
			return append(known, hasPower)
		}
	case def.OpAttached:
		return append(known, g.hostFacts(s)...)
	case def.OpVar:
		// By the time that an effect left behind looks at it, the object may have changed.
		if line, _ := s.statement(); s.inside(def.OpDelayed) == nil && (line.param.Kind != def.KindStatic || line.node.Op == def.OpAffect) {
			return append(known, typesAmong(g.factsOf(s, g.declared(s, n)))...)
		}
	}
	return known
}

func typesAmong(known facts) facts {
	return slices.DeleteFunc(known, func(fact string) bool { return fact != "card" && !slices.Contains(def.TypesNames[:], fact) })
}

func asksForSize(condition *def.Node) bool {
	if condition.Op == def.OpAnd {
		return slices.ContainsFunc(condition.Args, asksForSize)
	}
	if condition.Op != def.OpAtLeast && condition.Op != def.OpMore && condition.Op != def.OpEqual {
		return false
	}
	size, least := condition.Args[0], condition.Args[1]
	return (size.Op == def.OpPower || size.Op == def.OpToughness) && size.Args[0].Op == def.OpIt &&
		least.Op == def.OpNumber && (least.N > 0 || least.N == 0 && condition.Op == def.OpMore)
}

// hostFacts is what holds of whatever this Aura or Equipment is attached to.
func (g *generator) hostFacts(s *site) facts {
	for _, ability := range g.printed().Abilities {
		if host := ability.Arg(def.RoleWhat); ability.Op == def.OpEnchant &&
			!contains(host, func(n *def.Node) bool { return n.Op == def.OpAttached || n.Op == def.OpVar }) {
			return typesAmong(g.factsOf(s, host))
		}
	}
	if slices.Contains(g.printed().Subtypes, "Equipment") { // CR 301.5
		return facts{"creature"}
	}
	return nil
}

var (
	attackerFacts = facts{"creature", "permanent", "controlled-by(active-player)"}
	blockerFacts  = facts{"creature", "permanent", "controlled-by(defending-player)"}
)

// given lists what the place of a selector makes sure of.
func (g *generator) given(s *site) facts {
	owner, role := s.owner.node, s.param.Role
	if role == def.RoleWho {
		return nil
	}
	pick := func(first def.Role, a, b facts) facts {
		if role == first {
			return slices.Clone(a)
		}
		return slices.Clone(b)
	}
	attacking := append(facts{"attacking"}, attackerFacts...)
	if owner.IsMacro("affinity") {
		return facts{controlledByYou}
	}
	switch owner.Op {
	case def.OpAttacks, def.OpAttackCost, def.OpAsAttacks, def.OpCantAttack, def.OpCantAttackAlone, def.OpAttacksOnlyAlone, def.OpAttackLimit, def.OpMustAttack, def.OpIgnoreDefender, def.OpAttackAsHasty:
		return pick(def.RoleWhat, attackerFacts, nil)
	case def.OpBlocks, def.OpBlockCost, def.OpCantBlockAlone, def.OpCantBlock, def.OpCantBeBlocked, def.OpMustBlock, def.OpExtraBlocks, def.OpMakeBlock, def.OpBlocked:
		return pick(def.RoleWhat, blockerFacts, attacking)
	case def.OpBecomesBlocked, def.OpGoesUnblocked, def.OpBlockerCount, def.OpMustBeBlocked, def.OpBlocking:
		return pick(def.RoleWhat, attacking, blockerFacts)
	case def.OpCrews, def.OpSaddles:
		return pick(def.RoleOther, facts{"creature", "permanent"}, facts{"permanent", "Vehicle", "Mount"})
	case def.OpAssigns, def.OpFight, def.OpRemoveFromCombat, def.OpBoastLimit:
		return facts{"creature", "permanent"}
	case def.OpDeals, def.OpDealt:
		if owner.Flags&def.FlagCombat != 0 {
			return pick(def.RoleOther, facts{"damage-source", "creature", "permanent"}, facts{"any-target"})
		}
		return pick(def.RoleOther, facts{"damage-source"}, facts{"any-target"})
	case def.OpEnters, def.OpLeaves, def.OpDies, def.OpDestroyed, def.OpSacrificed, def.OpRegenerates, def.OpBecomesTapped,
		def.OpBecomesUntapped, def.OpTappedForMana, def.OpBecomesAttached:
		return facts{"permanent"}
	case def.OpMoves:
		if from := owner.Arg(def.RoleFrom); from != nil && def.Zone(from.N) == def.Battlefield {
			return facts{"permanent"}
		}
	case def.OpGetsCounters, def.OpLosesCounters:
		if kind := owner.Arg(def.RoleWord); kind != nil && isBoost(kind) {
			return facts{"permanent"}
		}
	case def.OpCountered, def.OpResolving:
		return facts{"spell"}
	case def.OpCasts:
		return facts{"spell", controlledByActor(owner)}
	case def.OpSacrifice, def.OpActivateMana, def.OpUntapLimit:
		return facts{controlledByActor(owner)}
	case def.OpDiscards, def.OpMills, def.OpCostDiscard, def.OpRevealUntil, def.OpChooseName:
		return facts{"card", "!token"}
	case def.OpCostSacrifice, def.OpCostExile, def.OpCostReturn:
		return facts{controlledByYou}
	case def.OpCostTapOthers:
		return facts{controlledByYou, "untapped"}
	case def.OpTap:
		return facts{"untapped"}
	case def.OpUntap:
		return facts{"tapped"}
	case def.OpTurnFaceUp:
		return facts{"face-down"}
	case def.OpIs:
		if role == def.RoleOther && !s.whole() && namesOne(owner.Arg(def.RoleWhat)) {
			return typesAmong(g.factsOf(s, owner.Arg(def.RoleWhat)))
		}
	case def.OpChoose:
		return g.givenByUse(s.owner)
	case def.OpAffect:
		return givenByChanges(s.owner)
	}
	return nil
}

const controlledByYou = "controlled-by(you)"

func controlledByActor(n *def.Node) string {
	return syntax.Inline(def.New(def.OpControlledBy, n.Arg(def.RoleWho)))
}

// givenByUse lists what holds of the options of a choice because the next instruction must be possible for them (CR 608.2d).
func (g *generator) givenByUse(choice *site) facts {
	if !choice.under(def.OpList) || choice.index+1 == len(choice.parent.node.Args) {
		return nil
	}
	next := choice.parent.node.Args[choice.index+1]
	if what := next.Arg(def.RoleWhat); what == nil || what.Op != def.OpVar || what.Text != choice.node.Arg(def.RoleAs).Text {
		return nil
	}
	switch next.Op {
	case def.OpTap:
		return facts{"untapped"}
	case def.OpUntap:
		return facts{"tapped"}
	case def.OpTurnFaceUp:
		return facts{"face-down", "creature"} // CR 708.2a
	case def.OpAttach:
		if next.Arg(def.RoleOther).Op == def.OpThis {
			return g.hostFacts(choice)
		}
	}
	return nil
}

// givenByChanges knows that only a creature has a size (CR 208.3), and only a land a land type. An effect that is left
// behind keeps its objects, which may become creatures or lands later.
func givenByChanges(affect *site) facts {
	changes := itemsOf(affect.node.Arg(def.RoleBody))
	switch {
	case affect.inside(def.OpLasting) != nil:
	case !slices.ContainsFunc(changes, func(n *def.Node) bool { return n.Op != def.OpBoost && n.Op != def.OpBasePT && n.Op != def.OpSwitchPT }):
		return facts{"creature"}
	case !slices.ContainsFunc(changes, func(n *def.Node) bool { return !onlyLandTypes(n) }):
		return facts{"land"}
	}
	return nil
}
