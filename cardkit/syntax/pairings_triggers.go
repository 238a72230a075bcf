package syntax

import (
	"slices"

	"github.com/manaproof/manaproof/engine/def"
)

// triggerPairing refuses what triggers, modes and the nodes that count or limit things can't do with their arguments.
func (v *validator) triggerPairing(n *def.Node, at place) {
	has := func(role def.Role) bool { return n.Arg(role) != nil }
	flagged := func(flags def.Flags) bool { return n.Flags&flags != 0 }
	switch event := n.Arg(def.RoleEvent); {
	case n.Op == def.OpTriggered && flagged(def.FlagOnce) && (!flagged(def.FlagOneOrMore) || !everyEvent(event, isRecalledInOrder)):
		v.fault(n, "Write `once` beside `one-or-more`, for an event that `times` can count, other than `activates`.", "the first such event can't be told here")
	case n.Op == def.OpTriggered && flagged(def.FlagEach) && (flagged(def.FlagOneOrMore) || !everyEvent(event, comesInUnits)):
		v.fault(n, "It goes with `gets-counters`, `loses-counters` or `creates-tokens`, and without `one-or-more`.", "`each` has nothing to count here")
	case n.Op == def.OpDelayed && flagged(def.FlagOnce) && !has(def.RoleUntil):
		v.fault(n, "Leave it out.", "without `lasting`, a delayed trigger fires once anyway")
	case n.Op == def.OpDelayed && flagged(def.FlagOneOrMore|def.FlagEachPlayer) && (flagged(def.FlagOnce) || !has(def.RoleUntil)):
		v.fault(n, "Add `lasting`, without `once`.", "a delayed trigger that fires once is for one event")
	case n.Op == def.OpDealt && flagged(def.FlagExcess) && at.use&(def.ToTrigger|def.ToDelay|def.ToRecall|def.ToSum) == 0:
		v.fault(n, "Use `excess-to` on the `damage`.", "damage is known to be `excess` only once it has been dealt")
	case n.Op == def.OpDamage && flagged(def.FlagEach) && has(def.RoleSecond):
		v.fault(n, "Leave one out.", "`excess-to` is for the damage of one source")
	case n.Op == def.OpTappedForMana && (has(def.RoleItems) || has(def.RoleWord)) && at.use == def.ToResize:
		v.fault(n, "Leave it out.", "the type of the mana isn't known before it is added")
	case n.Op == def.OpTappedForMana && has(def.RoleItems) && !isOneMana(&n.Arg(def.RoleItems).Mana):
		v.fault(n, "Write one symbol, such as `{C}`.", "`of` names one type of mana")
	case n.Op == def.OpModes && has(def.RoleUntil) && (at.spell || flagged(def.FlagRepeating)):
		v.fault(n, "It is for an ability whose modes don't repeat.", "`not-again` means nothing here")
	case n.Op == def.OpModes && !flagged(def.FlagRepeating) || n.Op == def.OpOneOf:
		if body := n.Arg(def.RoleBody); body != nil && slices.ContainsFunc(body.Args, func(mode *def.Node) bool { return mode != nil && mode.Arg(def.RoleAmount) != nil }) {
			v.fault(n, "Write `modes` with `up-to` and `repeating`.", "a mode has no `worth` here")
		}
	case n.Op == def.OpMode && has(def.RoleAmount) && !isBetween(n.Arg(def.RoleAmount), 1, maxModes):
		v.fault(n, "Write a small number.", "a mode is `worth` at least 1")
	case n.Op == def.OpTarget && (flagged(def.FlagRandom) || has(def.RoleTo)) &&
		(has(def.RoleWho) || has(def.RoleOther) || has(def.RoleCond) || has(def.RoleAmount) || has(def.RoleSecond) || flagged(def.FlagAnyNumber) || flagged(def.FlagRandom) && has(def.RoleTo)):
		v.fault(n, "Leave the other arguments out.", "`random` and `by` are for one plain target")
	case n.Op == def.OpTarget && flagged(def.FlagTheirOwn) && !has(def.RoleTo):
		v.fault(n, "Add `by`.", "`their-own` means nothing here")
	case n.Op == def.OpActivated && flagged(def.FlagAll) && !has(def.RoleWord):
		v.fault(n, "Add `x-only`.", "`all` means nothing here")
	case n.Op == def.OpTappedForMana && flagged(def.FlagByEffect) && at.use != def.ToTrigger:
		v.fault(n, "Leave it out.", "only a triggered ability sees mana that is added without tapping")
	case n.Op == def.OpDevotionToAdded && at.parent != def.OpAddAnyColor:
		v.fault(n, "Use `devotion`.", "`%s` is only ever the whole amount of `add-any-color`", def.Specs[n.Op].Name)
	case n.Op == def.OpAddAnyColor && flagged(def.FlagEach) && (flagged(def.FlagAll) || has(def.RoleItems)):
		v.fault(n, "Leave one out.", "`each` goes with neither `all` nor `or`")
	case n.Op == def.OpTakeCounters && flagged(def.FlagAll) && (has(def.RoleAmount) || has(def.RoleSecond) || flagged(def.FlagAnyNumber)):
		v.fault(n, "Leave one out.", "`all` says how many counters are taken")
	case n.Op == def.OpBecomeCopy && has(def.RoleUntil) && n.Arg(def.RoleUntil).Op == def.OpDuringNext:
		v.fault(n, "Put it under `delayed`.", "a copy effect begins at once")
	}
}

// everyEvent reports whether each of the events that a pattern joins passes a test.
func everyEvent(pattern *def.Node, test func(def.Op) bool) bool {
	if pattern != nil && pattern.Op == def.OpOr {
		return !slices.ContainsFunc(pattern.Args, func(term *def.Node) bool { return !everyEvent(term, test) })
	}
	return pattern == nil || test(pattern.Op)
}

// isRecalledInOrder is false for an activation, which is in the history from the moment that it is announced.
func isRecalledInOrder(event def.Op) bool {
	return def.Specs[event].Uses&def.ToRecall != 0 && event != def.OpActivates
}

func comesInUnits(event def.Op) bool {
	return event == def.OpGetsCounters || event == def.OpLosesCounters || event == def.OpCreatesTokens
}
