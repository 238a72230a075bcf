package probe

import (
	"slices"

	"github.com/manaproof/manaproof/engine/def"
)

// A knack is something that a card can do, and that another card's ability may wait for.
type knack struct {
	// op is the node that does it or asks for it. OpTriggered is making the kind of event in n; OpCast, letting cards be
	// cast for free; OpOwnedBy, letting an opponent's be cast; OpManaSpent, costing nothing; OpAbilityOf, having exhaust.
	op   def.Op
	n    int32
	text string
}

// engineDeeds gives the deeds that the engine raises for an instruction, with no `perform` in the tree.
var engineDeeds = map[def.Op][]def.Deed{
	def.OpVenture:  {def.DeedVenture, def.DeedCompleteDungeon},
	def.OpFlipCoin: {def.DeedWinFlip, def.DeedLoseFlip},
	def.OpRollDie:  {def.DeedRollDie},
	def.OpVote:     {def.DeedVote},
	def.OpScry:     {def.DeedScry},
	def.OpSurveil:  {def.DeedSurveil},
	def.OpSearch:   {def.DeedSearch},
	def.OpShuffle:  {def.DeedShuffle},
}

func eventKnacks(kinds def.EventKinds) (list []knack) {
	for kind := range def.EventLimit {
		if kinds&kind.Set() != 0 {
			list = append(list, knack{op: def.OpTriggered, n: int32(kind)})
		}
	}
	return list
}

func deedKnack(d def.Deed) knack { return knack{op: def.OpPerform, n: int32(d)} }

// knacksOf lists what a card can do, each thing once.
func knacksOf(card *def.Card) (list []knack) {
	add := func(knacks ...knack) {
		for _, k := range knacks {
			if !slices.Contains(list, k) {
				list = append(list, k)
			}
		}
	}
	if card.Layout == def.Adventure {
		add(knack{op: def.OpAdventurer})
	}
	if cost := card.Faces[0].Cost; cost.Exists && cost.Value(0) == 0 {
		add(knack{op: def.OpManaSpent})
	}
	for _, ability := range card.Faces[0].Abilities {
		if ability.IsMacro("mutate") {
			add(knack{op: def.OpMutates})
		}
		for _, part := range def.Expanded(ability) {
			part.Walk(func(n *def.Node) { add(knacksIn(n)...) })
		}
	}
	return list
}

func knacksIn(n *def.Node) []knack {
	list := eventKnacks(def.Specs[n.Op].Makes)
	for _, d := range engineDeeds[n.Op] {
		list = append(list, deedKnack(d))
	}
	switch n.Op {
	case def.OpPerform:
		list = append(list, deedKnack(def.Deed(n.Arg(def.RoleWord).N)))
	case def.OpPutCounters:
		list = append(list, knack{op: def.OpCounter, text: n.Arg(def.RoleWord).Text})
	case def.OpDiscard:
		list = append(list, knack{op: def.OpDiscards})
	case def.OpTarget:
		n.Arg(def.RoleWhat).Walk(func(term *def.Node) { list = append(list, aimsAt(term)...) })
	case def.OpActivated:
		if n.Flags&def.FlagExhaust != 0 {
			list = append(list, knack{op: def.OpAbilityOf})
		}
	case def.OpSpecialAction:
		if n.Flags&def.FlagFaceDown != 0 {
			list = append(list, knack{op: def.OpFaceDown})
		}
	case def.OpCast, def.OpMayPlay:
		if what := n.Arg(def.RoleWhat); holds(what, def.OpOpponent) {
			list = append(list, knack{op: def.OpOwnedBy})
		} else if n.Flags&def.FlagFree != 0 && holds(what, def.OpIn) {
			list = append(list, knack{op: def.OpCast})
		}
	}
	return list
}

// knacksFor lists what other cards could do for a node that waits for something.
func knacksFor(n *def.Node) []knack {
	switch n.Op {
	case def.OpPerforms:
		return []knack{deedKnack(def.Deed(n.Arg(def.RoleWord).N))}
	case def.OpCounter:
		return []knack{{op: n.Op, text: n.Text}}
	case def.OpMutates, def.OpDiscards, def.OpManaSpent:
		return []knack{{op: n.Op}}
	case def.OpTurnedFaceUp:
		return []knack{{op: def.OpFaceDown}}
	case def.OpAbilityOf:
		if n.Flags&def.FlagExhaust != 0 {
			return []knack{{op: n.Op}}
		}
	case def.OpNot:
		if n.Args[0].Op == def.OpOwnedBy {
			return []knack{{op: def.OpOwnedBy}}
		}
	}
	return eventKnacks(def.Specs[n.Op].Watches)
}

// aimsAt is the knack of targeting what a term speaks of, if that is a player or a card type.
func aimsAt(term *def.Node) []knack {
	switch term.Op {
	case def.OpYou, def.OpPlayer, def.OpOpponent, def.OpAnyTarget:
		return []knack{{op: def.OpTarget}}
	case def.OpType:
		return []knack{{op: def.OpTarget, n: term.N}}
	}
	return nil
}

// aimOf is the knack that a condition on the targets of a spell calls for.
func aimOf(condition *def.Node) (k knack, aimed bool) {
	if !holds(condition, def.OpTargetsOf) {
		return k, false
	}
	k = knack{op: def.OpTarget, n: int32(def.Creature)}
	condition.Walk(func(term *def.Node) {
		for _, aim := range aimsAt(term) {
			k = aim
		}
	})
	return k, true
}

func holds(tree *def.Node, op def.Op) (found bool) {
	tree.Walk(func(n *def.Node) { found = found || n.Op == op })
	return found
}
