package syntax

import "github.com/manaproof/manaproof/engine/def"

// actionPairing refuses a designation for what can't have it, and a use of a deed that nothing provides for.
func (v *validator) actionPairing(n *def.Node, at place) {
	word, what := n.Arg(def.RoleWord), n.Arg(def.RoleWhat)
	switch {
	case n.Op == def.OpCreateToken && (n.Arg(def.RoleOther) == nil) != (n.Arg(def.RoleItems) == nil):
		v.fault(n, "Write both.", "`counters` and `kind` go together")
	case n.Op == def.OpVote && (what == nil) == (n.Arg(def.RoleAmount) == nil):
		v.fault(n, "Write one of them.", "a vote has `options`, or is `among` objects")
	case n.Op == def.OpOpeningAction && (at.lasting || !at.opening):
		v.fault(n, "Write `STATIC from: hand`.", "`opening-action` works only in a hand or a sideboard")
	case word == nil:
	case word.Op == def.OpDeed && n.Op == def.OpPerforms && def.Deeds[word.N].Uses&at.use == 0:
		v.fault(n, "The game tells too little of this deed for that.", "`%s` doesn't work under `%s`", Inline(word), def.Specs[at.parent].Name)
	case n.Op == def.OpConfers && def.Designation(word.N) != def.CitysBlessing && def.Designation(word.N) != def.Speed:
		v.fault(n, "Use `designate`.", "no static ability confers `%s`", Inline(word))
	case n.Op == def.OpConfers && !at.permanent && at.ownStatic:
		v.fault(n, "For ascend, start the spell with `ascend you`.", "`confers` does nothing on an instant or a sorcery")
	case word.Op != def.OpDesignation || what == nil:
	case n.Op != def.OpBecomesDesignated && Denotes(what)&def.Designations[word.N].On == 0:
		v.fault(n, "", "only %s can have `%s`", thingNames(def.Designations[word.N].On), Inline(word))
	case n.Op == def.OpDesignationValue && def.Designations[word.N].Most == 0:
		v.fault(n, "Write `designated`.", "`%s` has no number", Inline(word))
	case n.Op == def.OpDesignate && def.Designations[word.N].Most > 0 && n.Arg(def.RoleAmount) == nil:
		v.fault(n, "Give it a `value`.", "`%s` has a number", Inline(word))
	}
}
