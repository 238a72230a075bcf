package compile

import (
	"slices"

	"github.com/manaproof/manaproof/engine/def"
)

func variable(name string) *def.Node     { return &def.Node{Op: def.OpVar, Text: name} }
func number(n int32) *def.Node           { return &def.Node{Op: def.OpNumber, N: n} }
func cardType(t def.Types) *def.Node     { return &def.Node{Op: def.OpType, N: int32(t)} }
func subtype(name string) *def.Node      { return &def.Node{Op: def.OpSubtype, Text: name} }
func zoneWord(z def.Zone) *def.Node      { return &def.Node{Op: def.OpZone, N: int32(z)} }
func listNode(ns ...*def.Node) *def.Node { return def.New(def.OpList, ns...) }
func allOf(ns ...*def.Node) *def.Node    { return def.New(def.OpAnd, ns...) }

func activated(cost *def.Node, body ...*def.Node) *def.Node {
	return def.New(def.OpActivated, cost).With(def.RoleBody, listNode(body...))
}

func triggered(event *def.Node, body ...*def.Node) *def.Node {
	return def.New(def.OpTriggered, event).With(def.RoleBody, listNode(body...))
}

func static(zone def.Zone, body *def.Node) *def.Node {
	return def.New(def.OpStatic, zoneWord(zone), body)
}

// keywordOf is the keyword that a written ability is, or 0.
func keywordOf(n *def.Node) def.Keywords {
	switch n.Op {
	case def.OpEnchant:
		return def.Enchant
	case def.OpProtection:
		return def.Protection
	case def.OpLandwalk:
		return def.Landwalk
	case def.OpEquip:
		return def.Equip
	case def.OpCrew:
		return def.Crew
	case def.OpSaddle:
		return def.Saddle
	case def.OpFabricate:
		return def.Fabricate
	case def.OpEmbalm:
		return def.Embalm
	case def.OpMadness:
		return def.Madness
	case def.OpAffinity:
		return def.Affinity
	case def.OpWard:
		return def.Ward
	}
	return n.Keyword
}

// expand writes out a keyword that is shorthand for other abilities. A keyword that the rules engine
// consults by itself, such as flying, expands to nothing.
func expand(n *def.Node) (def.Keywords, []*def.Node) {
	keyword := keywordOf(n)
	if keyword == 0 || keyword&(def.Enchant|def.Protection|def.Landwalk) != 0 && n.Op != def.OpKeyword {
		return keyword, []*def.Node{n}
	}
	if n.Op == def.OpKeyword && keyword&(def.Prowess|def.Mentor) == 0 {
		return keyword, nil
	}
	this, you, creature := def.New(def.OpThis), def.New(def.OpYou), cardType(def.Creature)
	yours, chosen := def.New(def.OpControlledBy, you), variable("$keyword")
	plusOne := &def.Node{Op: def.OpCounter, Text: "+1/+1"}
	amount, cost := n.Arg(def.RoleAmount), n.Arg(def.RoleCost)
	thisTurn := func(change *def.Node) *def.Node {
		return def.New(def.OpLasting, def.New(def.OpThisTurn), def.New(def.OpAffect, this, change))
	}
	riders := def.New(def.OpCostTapOthers, allOf(creature, yours, def.New(def.OpOther)), nil, amount)
	one := func(ability *def.Node) (def.Keywords, []*def.Node) { return keyword, []*def.Node{ability} }

	switch keyword {
	case def.Equip: // CR 702.6a
		return one(activated(cost, def.New(def.OpTarget, chosen, allOf(creature, yours)), def.New(def.OpAttach, this, chosen)).Flagged(def.FlagSorcerySpeed))
	case def.Crew: // CR 702.122a
		return one(activated(riders, thisTurn(def.New(def.OpAddTypes, listNode(cardType(def.Artifact), creature)))))
	case def.Saddle: // CR 702.171a
		return one(activated(riders, def.New(def.OpBecomeSaddled, this)).Flagged(def.FlagSorcerySpeed))
	case def.Fabricate: // CR 702.123a
		servo := def.New(def.OpTokenOf, listNode(cardType(def.Artifact), creature, subtype("Servo")), number(1), number(1))
		return one(triggered(def.New(def.OpEnters, this),
			def.New(def.OpMay, you, def.New(def.OpPutCounters, amount, plusOne, this), def.New(def.OpCreateToken, you, amount, servo))))
	case def.Embalm: // CR 702.128a
		mummy := listNode(def.New(def.OpSetColors, &def.Node{Op: def.OpColor, N: int32(def.White)}), def.New(def.OpNoManaCost), def.New(def.OpAddTypes, subtype("Zombie")))
		parts := slices.Concat(cost.Args, []*def.Node{def.New(def.OpCostExile, this)})
		return one(activated(listNode(parts...), def.New(def.OpCreateCopy, you, this, mummy)).With(def.RoleFrom, zoneWord(def.Graveyard)).Flagged(def.FlagSorcerySpeed))
	case def.Madness: // CR 702.35a
		card := def.New(def.OpThatObject)
		offer := def.New(def.OpReflexive, listNode(def.New(def.OpCast, you, card, cost).Flagged(def.FlagOptional), def.New(def.OpMove, card, zoneWord(def.Graveyard))))
		return one(static(def.Hand, def.New(def.OpReroute, def.New(def.OpDiscards, def.New(def.OpPlayer), this), zoneWord(def.Exile), offer)))
	case def.Affinity: // CR 702.41a
		return one(static(def.Stack, def.New(def.OpCostsLess, this, def.New(def.OpCount, allOf(n.Arg(def.RoleWhat), yours)))))
	case def.Ward: // CR 702.21a
		theirs, aimed := def.New(def.OpControlledBy, def.New(def.OpOpponent)), def.New(def.OpThatSource)
		return one(triggered(def.New(def.OpBecomesTarget, this, theirs), def.New(def.OpUnless, def.New(def.OpThatPlayer), cost, def.New(def.OpCounterSpell, aimed))))
	case def.Prowess: // CR 702.108a
		return one(triggered(def.New(def.OpCasts, you, def.New(def.OpNot, creature)), thisTurn(def.New(def.OpBoost, number(1), number(1)))))
	default: // mentor, CR 702.134a
		weaker := def.New(def.OpWhere, def.New(def.OpLess, def.New(def.OpPower, def.New(def.OpIt)), def.New(def.OpPower, this)))
		return one(triggered(def.New(def.OpAttacks, this),
			def.New(def.OpTarget, chosen, allOf(creature, def.New(def.OpAttacking), weaker)), def.New(def.OpPutCounters, number(1), plusOne, chosen)))
	}
}
