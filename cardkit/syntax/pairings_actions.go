package syntax

import "github.com/manaproof/manaproof/engine/def"

// actionPairing refuses a designation for what can't have it, and a use of a deed that nothing provides for.
func (v *validator) actionPairing(n *def.Node, at place) {
	word, what := n.Arg(def.RoleWord), n.Arg(def.RoleWhat)
	switch {
	case word == nil:
	case word.Op == def.OpDeed && n.Op == def.OpPerforms && def.Deeds[word.N].Uses&at.use == 0:
		v.fault(n, "It can trigger abilities, and be asked about with `happened`.", "`%s` doesn't work under `%s`", Inline(word), def.Specs[at.parent].Name)
	case word.Op != def.OpDesignation || what == nil:
	case n.Op != def.OpBecomesDesignated && Denotes(what)&def.Designations[word.N].On == 0:
		v.fault(n, "", "only %s can have `%s`", thingNames(def.Designations[word.N].On), Inline(word))
	case n.Op == def.OpDesignationValue && def.Designations[word.N].Most == 0:
		v.fault(n, "Write `designated`.", "`%s` has no number", Inline(word))
	case n.Op == def.OpDesignate && def.Designations[word.N].Most > 0 && n.Arg(def.RoleAmount) == nil:
		v.fault(n, "Give it a `value`.", "`%s` has a number", Inline(word))
	}
}
