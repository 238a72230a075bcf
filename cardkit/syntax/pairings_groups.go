package syntax

import "github.com/manaproof/manaproof/engine/def"

// groupPairing refuses what can't be said of objects that are picked together.
func (v *validator) groupPairing(n *def.Node) {
	if n.Op != def.OpTarget && n.Op != def.OpChoose && n.Op != def.OpSearch {
		return
	}
	most := n.Arg(def.RoleSecond)
	switch {
	case n.Arg(def.RoleCond) != nil && n.Flags&(def.FlagRandom|def.FlagDifferentNames) != 0:
		v.fault(n, "Leave one out; `names-among` counts different names.", "`so-that` doesn't go with `random` or `different-names`")
	case n.Op != def.OpTarget || n.Arg(def.RoleWho) == nil:
	case n.Arg(def.RoleAmount) != nil || n.Arg(def.RoleOther) != nil || n.Arg(def.RoleCond) != nil || n.Flags&def.FlagAnyNumber != 0 || most != nil && !isBetween(most, 1, 1):
		v.fault(n, "Write it alone, or with `up-to: 1`.", "`per` says how many targets there are")
	}
}
